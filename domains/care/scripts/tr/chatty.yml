# The same task as terse.yml, at length.
language: tr
now: 2024-03-07T09:00
turns:
  - user: Bu aralar geceleri hiç uyuyamıyorum, halbuki eskiden başımı yastığa koyar koymaz dalar giderdim.
    intent: sleep
    asks: [nights]
  - user: Saatlerce uyanık yatıyorum, sokaktan geçen arabaları dinliyorum, ertesi günün yemeğini düşünüyorum.
    asks: [how_long]
  - user: İki aydır böyle, çok iyi hatırlıyorum çünkü tam yeğenimin bize geldiği hafta sonu başladı.
    acts: [Advise]
    says: [öğleden sonra, gün ışığı, doktora danışın]
  - user: Çok teşekkür ederim, bana gerçekten çok yardımcı oldun.
    acts: [AnswerThank]
  - user: Hoşça kal, yarın yine görüşürüz.
    intent: goodbye
