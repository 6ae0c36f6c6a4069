# The ways of saying when. "Mañana" is both tomorrow and the morning.
language: es
now: 2019-03-07T09:00
turns:
  - user: Tengo que estar en Hannover mañana a las diez de la mañana, y salgo de Bremen.
    slots: {date: 2019-03-08, timing: arrive by, time: "10:00"}
    data: {connections: [{departure: "08:17", arrival: "09:19"}]}
  - user: no, saliendo a partir de las doce menos cuarto
    data: {connections: [{departure: "12:17"}]}
  - user: mejor pasado mañana
    slots: {date: 2019-03-09}
  - user: ¿y el último tren?
    data: {connections: [{departure: "23:17"}]}
  - user: De Berlín a Colonia el lunes por la mañana.
    slots: {date: 2019-03-11, daypart: morning}
  - user: ¿Y al día siguiente?
    slots: {date: 2019-03-12}
