# Polish names for the people whom advice may be about.
version: "3.1"
nlu:
  - synonym: self
    examples: |
      - dla mnie
      - o mnie
  - synonym: father
    examples: |
      - ojciec
      - ojca
      - tata
      - taty
      - tatę
      - tatuś
  - synonym: mother
    examples: |
      - matka
      - matki
      - matkę
      - mama
      - mamę
      - mamusia
  - synonym: husband
    examples: |
      - mąż
      - męża
  - synonym: wife
    examples: |
      - żona
      - żony
      - żonę
  - synonym: brother
    examples: |
      - brat
      - brata
  - synonym: sister
    examples: |
      - siostra
      - siostry
      - siostrę
  - synonym: son
    examples: |
      - syn
      - syna
  - synonym: daughter
    examples: |
      - córka
      - córki
      - córkę
  - synonym: grandfather
    examples: |
      - dziadek
      - dziadka
  - synonym: grandmother
    examples: |
      - babcia
      - babci
      - babcię
  - synonym: uncle
    examples: |
      - wujek
      - wujka
  - synonym: aunt
    examples: |
      - ciocia
      - ciotka
      - cioci
      - ciocię
  - synonym: friend
    examples: |
      - przyjaciel
      - przyjaciółka
  - synonym: neighbour
    examples: |
      - sąsiad
      - sąsiadka
