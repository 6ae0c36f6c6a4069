# Two cities of one name are asked about, unless the context settles it.
now: 2019-03-07T09:00
turns:
  - user: a train from Berlin to Frankfurt
    says: [Frankfurt am Main, Frankfurt an der Oder]
  - user: the one on the Oder
    slots: {destination: Frankfurt(Oder)}
  - start over
  - user: from Frankfurt am Main to Frankfurt
    slots: {origin: Frankfurt(Main)Hbf, destination: Frankfurt(Oder)}
