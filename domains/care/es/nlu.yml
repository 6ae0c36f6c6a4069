# Model-written examples.
version: "3.1"
nlu:
  - synonym: self
    examples: |
      - yo misma
      - yo mismo
      - para mí
      - sobre mí
  - synonym: father
    examples: |
      - padre
      - papá
  - synonym: mother
    examples: |
      - madre
      - mamá
  - synonym: husband
    examples: |
      - marido
      - esposo
  - synonym: wife
    examples: |
      - mi mujer
      - esposa
  - synonym: brother
    examples: |
      - hermano
  - synonym: sister
    examples: |
      - hermana
  - synonym: son
    examples: |
      - mi hijo
  - synonym: daughter
    examples: |
      - mi hija
  - synonym: grandfather
    examples: |
      - abuelo
      - abuelito
      - yayo
  - synonym: grandmother
    examples: |
      - abuela
      - abuelita
      - yaya
  - synonym: uncle
    examples: |
      - tío
  - synonym: aunt
    examples: |
      - tía
  - synonym: partner
    examples: |
      - pareja
  - synonym: friend
    examples: |
      - amigo
      - amiga
  - synonym: neighbour
    examples: |
      - vecino
      - vecina
