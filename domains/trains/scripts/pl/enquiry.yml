# A whole enquiry, with the names in their cases.
language: pl
now: 2019-03-07T09:00
turns:
  - user: Dzień dobry, chcę pojechać z Bremy do Berlina.
    slots: {origin: Bremen Hbf, destination: Berlin Hbf}
    asks: date
  - user: W środę.
    slots: {date: 2019-03-13}
  - user: O wpół do dziewiątej rano.
    slots: {time: "08:30"}
    says: [z Bremy do Berlina w środę 13 marca, z jedną przesiadką]
  - user: Gdzie jest przesiadka?
    says: w Hanowerze
  - user: A z powrotem w niedzielę wieczorem?
    says: z Berlina do Bremy w niedzielę 17 marca wieczorem
