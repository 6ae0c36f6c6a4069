version: "3.1"
nlu:
  - synonym: self
    examples: |
      - myself
      - for me
      - about me
  - synonym: father
    examples: |
      - dad
      - daddy
  - synonym: mother
    examples: |
      - mum
      - mom
      - mam
  - synonym: grandfather
    examples: |
      - grandad
      - grandpa
  - synonym: grandmother
    examples: |
      - grandma
      - granny
      - gran
  - synonym: aunt
    examples: |
      - auntie
  - synonym: neighbour
    examples: |
      - neighbor
