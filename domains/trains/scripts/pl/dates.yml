# Days and hours are both ordinals, and only their gender tells them apart.
language: pl
now: 2019-03-07T09:00
turns:
  - Z Hamburga do Monachium.
  - user: Na dwunastego.
    slots: {date: 2019-03-12, time: null}
  - user: Na osiemnastą.
    slots: {time: "18:00", timing: arrive by}
    says: we wtorek 12 marca z przyjazdem do 18:00
  - user: Pojutrze, odjazd po siedemnastej trzydzieści.
    slots: {date: 2019-03-09, time: "17:30", timing: leave after}
  - user: Trzydziestego lutego.
    says: nie ma takiej daty
    slots: {date: 2019-03-09}
