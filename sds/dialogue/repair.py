"""The repair strategies of Dialogos, by name. Each can be switched off, to measure its worth."""

STRATEGIES = {
    "history": "Drop a stray no, and a value that conflicts with a confirmed one",
    "alternatives": "Pass over a value that the user has rejected, for the next best reading",
    "implicit_confirmation": "Say a value back while asking for the next",
    "explicit_confirmation": "Ask about a value that may have been misheard",
    "correction": "Let the user deny, replace or swap values",
    "clarification": "Ask which of several readings was meant",
    "misconception": "Point out a date that cannot be, or two slots that must differ",
    "spelling": "Have a name spelt that was misheard twice",
    "reprompt": "Ask again in new words, and at last offer a way out",
}
