# Suffixes give the roles, with or without their apostrophe, and "değil" follows what it denies.
language: tr
now: 2019-03-07T09:00
turns:
  - user: berline gidicem kolnden
    slots: {origin: Köln Hbf, destination: Berlin Hbf}
  - user: Hayır, Köln'den değil Bonn'dan
    slots: {origin: Bonn Hbf, destination: Berlin Hbf}
    urgent: false
  - user: Berlin yerine Frankfurt'a olsun
    says: Frankfurt Main mı yoksa Frankfurt Oder mi
  - user: Main
    slots: {destination: Frankfurt(Main)Hbf}
  - user: Tam tersi olacak
    slots: {origin: Frankfurt(Main)Hbf, destination: Bonn Hbf}
  - user: cuma değil cumartesi
    slots: {date: 2019-03-09}
