# Hints in place of a request and of a yes.
language: de
now: 2024-03-07T09:00
turns:
  - user: Ein bisschen Besuch wäre hin und wieder schon schön.
    intent: loneliness
    asks: [days_alone]
  - user: Manchmal sehe ich tagelang keine Menschenseele.
    says: Besuchsdienst
