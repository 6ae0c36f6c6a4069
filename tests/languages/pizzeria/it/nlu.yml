nlu:
  - intent: order
    examples: |
      - vorrei [due](count) pizze
      - posso ordinare una pizza
      - mi prepara [tre](count) pizze per le [otto](time)
  - intent: affirm
    examples: |
      - sì
  - intent: deny
    examples: |
      - no
