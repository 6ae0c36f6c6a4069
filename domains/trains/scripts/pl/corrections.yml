# Corrections. "Nie" is both no and not, and "no" is neither.
language: pl
now: 2019-03-07T09:00
turns:
  - Ze Stuttgartu do Frankfurtu.
  - user: No, nad Menem.
    slots: {origin: Stuttgart Hbf, destination: Frankfurt(Main)Hbf}
  - user: Nie, do Kolonii.
    slots: {destination: Köln Hbf}
  - user: Nie do Kolonii, tylko do Norymbergi.
    slots: {origin: Stuttgart Hbf, destination: Nürnberg Hbf}
  - user: Jutro o dziesiątej rano.
    says: ze Stuttgartu do Norymbergi jutro
  - user: Nie jutro, w poniedziałek.
    slots: {date: 2019-03-11}
  - user: W drugą stronę.
    says: z Norymbergi do Stuttgartu w poniedziałek
