# What the assistant can be told, and what it does. This one lends bicycles: make it your own.
version: 1

settings:
  shop: Corner Cycles # `--set shop=...` changes it

slots:
  bike: [city bike, mountain bike, tandem]
  date: {type: date, min: today}

# A task is started by the intent of the same name in en/nlu.yml.
tasks:
  hire_bike:
    - ask: bike # says the template ask_bike, unless the slot is known
    - ask: date
    - confirm: read_back
    - save: hires.csv
    - say: hired
