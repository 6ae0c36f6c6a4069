# A few fixed phrases in Korean, the language of the only Vosk model that PyPI has.
version: 1

slots:
  drink: [커피, 우유, 주스, 뷁뚫]  # coffee, milk, juice, and no word at all

tasks:
  opening:
    - start: order
  order:
    - ask: drink
    - say: served
