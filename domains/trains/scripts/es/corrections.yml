language: es
now: 2019-03-07T09:00
turns:
  - de Berlín a Hamburgo
  - user: no, desde Bremen
    slots: {origin: Bremen Hbf, destination: Hamburg Hbf}
  - mañana
  - user: a Hamburgo no, a Colonia
    slots: {origin: Bremen Hbf, destination: Köln Hbf}
    asks: time
  - user: a las siete
    says: de Bremen a Colonia mañana
  - user: no, de la tarde
    slots: {time: "19:00"}
  - user: mejor el lunes
    data: {connections: [{day: 2019-03-11}]}
  - user: al revés
    says: de Colonia a Bremen el lunes
  - user: que sea el 30 de febrero
    says: esa fecha no existe
    slots: {date: 2019-03-11}
