# The same task as terse.yml, in many words.
language: pl
now: 2024-03-07T09:00
turns:
  - user: No więc, prawdę mówiąc, ostatnio bardzo źle sypiam i pomyślałam sobie, że może znajdzie się dla mnie jakaś rada, bo przez to dni strasznie mi się dłużą.
    intent: sleep
    asks: [nights]
  - user: Zwykle kładę się koło dziesiątej, po wiadomościach, i jeszcze trochę czytam, ale potem budzę się raz za razem i często słyszę już ptaki, zanim znowu zasnę.
    asks: [how_long]
  - user: Niech pomyślę, zaczęło się zaraz po tym, jak siostra przyjechała do nas zimą, więc to będą jakieś dwa miesiące, a może nawet trochę dłużej.
    acts: [Advise]
    says: [światło, do lekarza]
  - user: Bardzo dziękuję, to naprawdę bardzo miło z pani strony.
    acts: [AnswerThank]
  - user: To do widzenia, mam nadzieję, że niedługo znowu porozmawiamy.
    intent: goodbye
