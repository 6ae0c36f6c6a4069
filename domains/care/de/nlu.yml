# Model-written examples.
version: "3.1"
nlu:
  - synonym: self
    examples: |
      - mich selbst
      - für mich
      - um mich
  - synonym: father
    examples: |
      - Vater
      - Vaters
      - Papa
      - Papi
      - Vati
  - synonym: mother
    examples: |
      - Mutter
      - Mama
      - Mami
      - Mutti
  - synonym: husband
    examples: |
      - mein Mann
      - meinen Mann
      - meinem Mann
      - Ehemann
      - Gatte
  - synonym: wife
    examples: |
      - meine Frau
      - meiner Frau
      - Ehefrau
      - Gattin
  - synonym: brother
    examples: |
      - Bruder
  - synonym: sister
    examples: |
      - meine Schwester
      - meiner Schwester
  - synonym: son
    examples: |
      - Sohn
  - synonym: daughter
    examples: |
      - Tochter
  - synonym: grandfather
    examples: |
      - Großvater
      - Opa
      - Opi
  - synonym: grandmother
    examples: |
      - Großmutter
      - Oma
      - Omi
  - synonym: uncle
    examples: |
      - Onkel
  - synonym: aunt
    examples: |
      - Tante
  - synonym: partner
    examples: |
      - Partnerin
      - Lebensgefährte
      - Lebensgefährtin
  - synonym: friend
    examples: |
      - Freund
      - Freundin
  - synonym: neighbour
    examples: |
      - Nachbar
      - Nachbarn
      - Nachbarin
