# What only sounds urgent, and what is, typed without diacritics too.
language: pl
now: 2024-03-07T09:00
turns:
  - user: Umieram z nudów.
    urgent: false
  - user: Mój brat miał zawał pięć lat temu.
    urgent: false
  - user: Przewróciłem się w łazience.
    asks: [injured]
    urgent: false
  - user: Nie.
    asks: [still_down]
  - user: Tak.
    urgent: true
    says: pod numer 112
  - user: nie moge zlapac tchu
    confidence: 1  # typed
    urgent: true
    says: usiąść prosto
