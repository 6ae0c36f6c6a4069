# A domain that brings a language of its own, which the engine knows nothing of.
slots:
  count: number
  time: time
tasks:
  order:
    - ask: count
    - ask: time
    - say: ready
  ask_hours:
    - say: hours
