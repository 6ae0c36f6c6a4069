# A user who only hints.
language: es
now: 2024-03-07T09:00
turns:
  - user: No es por quejarme, pero digamos que mis noches podrían ser algo más descansadas.
    intent: sleep
    asks: [nights]
  - user: Supongo que podrían ser mejores, quizá.
    asks: [how_long]
  - user: Yo diría que unas semanas, tal vez.
    acts: [Advise]
    says: horarios fijos
    never_says: hay que mantener
