language: es
now: 2019-03-07T09:00
turns:
  - user: Quiero ir de Bremen a Múnich.
    slots: {origin: Bremen Hbf, destination: München Hbf}
    asks: date
  - user: Mañana.
    asks: time
  - user: A las ocho y media de la mañana.
    says: [de Bremen a Múnich mañana, "a las 9:17", un transbordo]
  - user: ¿Cuánto se tarda?
    says: cinco horas y 15 minutos
  - user: ¿No hay uno más tarde?
    data: {connections: [{departure: "10:17"}]}
  - user: Y la vuelta, el domingo por la tarde.
    says: de Múnich a Bremen el domingo 10 de marzo por la tarde
