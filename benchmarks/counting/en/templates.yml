ask_digit: Which digit?
noted: I have noted {digit}.
