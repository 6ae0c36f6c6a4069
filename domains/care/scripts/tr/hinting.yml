# Nothing is said outright, and no answer holds a yes or a no. The system says "sen".
language: tr
now: 2024-03-07T15:00
settings: {address: familiar}
turns:
  - user: Babam belki biraz az su içiyor olabilir sanki.
    intent: drinking
    slots: {person: father}
    says: Baban
    never_says: Babanız
  - user: İki bardak çay, o kadar.
    asks: [dry_skin]
  - user: Kolları pul pul.
    asks: [dry_mouth]
  - user: Hiç bakmadım.
    asks: [confused]
  - user: Aklı başında.
    urgent: false
    says: [altı ila sekiz bardak, doktoru ara.]
