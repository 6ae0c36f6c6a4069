# Model-written examples.
version: "3.1"
nlu:
  - synonym: self
    examples: |
      - kendim
      - benim için
      - kendim için
  - synonym: father
    examples: |
      - babam
      - babacığım
      - kayınpederim
  - synonym: mother
    examples: |
      - annem
      - anam
      - anneciğim
      - kayınvalidem
  - synonym: husband
    examples: |
      - kocam
      - beyim
  - synonym: wife
    examples: |
      - karım
      - hanımım
  - synonym: brother
    examples: |
      - ağabeyim
      - abim
      - erkek kardeşim
  - synonym: sister
    examples: |
      - ablam
      - kız kardeşim
  - synonym: son
    examples: |
      - oğlum
  - synonym: daughter
    examples: |
      - kızım
  - synonym: grandfather
    examples: |
      - dedem
      - büyükbabam
  - synonym: grandmother
    examples: |
      - ninem
      - anneannem
      - babaannem
      - büyükannem
  - synonym: uncle
    examples: |
      - amcam
      - dayım
  - synonym: aunt
    examples: |
      - teyzem
      - halam
  - synonym: partner
    examples: |
      - eşim
  - synonym: friend
    examples: |
      - arkadaşım
  - synonym: neighbour
    examples: |
      - komşum
