# In familiar address, about someone else, typed without accents.
language: es
now: 2024-03-07T09:00
settings: {address: familiar}
turns:
  - user: mi mama casi no toma agua
    slots: {person: mother}
    says: bebe tu madre
  - user: dos vasitos
    asks: [dry_skin]
  - user: si
    asks: [dry_mouth]
  - user: no la tiene seca
    asks: [confused]
  - user: no, esta como siempre
    urgent: false
    says: [llama hoy al médico, ocho vasos]
  - user: y yo me siento muy sola
    slots: {person: self}
    says: pasas
