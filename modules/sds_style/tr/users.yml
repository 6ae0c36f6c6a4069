# See ../en/users.yml. Model-written.
manners:
  terse:
    requests: [Kötü uyuyorum., Egzersiz önerisi., Yalnızım., Cildim kuru., Az yiyorum.]
    denials: [Hayır., Yok., Hayır.]
    answers: [Çoğu gün., Birkaç haftadır., Az.]
  plain:
    requests:
      - Bir süredir geceleri pek iyi uyuyamıyorum.
      - Daha çok hareket etmek için öneri istiyorum lütfen.
      - Son zamanlarda akşamları kendimi çok yalnız hissediyorum.
      - Bu kış cildim çok kurudu ve kaşınıyor.
      - Son günlerde yemeklerde pek iştahım olmuyor.
    denials: ["Hayır, hiç olmadı.", "Hayır, hiç yok.", "Hayır, öyle bir şey yok."]
    answers:
      - Birkaç haftadır aşağı yukarı hep aynı.
      - O konuda anlatacak fazla bir şey yok.
  chatty:
    requests:
      - Kötü uyuyorum, hepsi yan komşular o köpek yavrusunu alınca başladı, kocaman kulaklı, dünya tatlısı bir şey.
      - Bana egzersiz için öneri ver, çünkü torunum haziranda evleniyor ve ben o düğünde halay çekmeye kararlıyım.
      - Arkadaşım Nermin sahile taşındığından beri yalnızım, her salı birlikte kahve içer, bulmaca çözerdik.
      - Cildim kuru ve kaşınıyor, her kış kaloriferler yanınca böyle olur, annem de aynı dertten çekerdi.
      - Hiç iştahım yok, oysa yemeyi çok severdim, otuz yıl boyunca her pazar sekiz kişiye sofra kurdum.
    denials:
      - Hayır, öyle bir şey yok, olsa fark ederdim, çünkü başucumda küçük bir günlük tutuyorum.
      - Hayır, hiç yok, kızım da pazar günü aradığında bana tam aynı şeyi sormuştu.
    answers:
      - Birkaç haftadır böyle, iyi hatırlıyorum çünkü tam bayram ziyaretlerinden sonra başlamıştı.
      - Fazla değil, kırk yıl hemşirelik yapmış olan komşum da bu yüzden bana hep kızıyor.
  hinting:
    requests:
      - Sanırım olması gerektiği kadar iyi uyuyor sayılmam.
      - Acaba biraz egzersiz bana iyi gelmez miydi diyordum.
      - Bu kadar yalnız olmasam güzel olurdu herhalde.
      - Cildim sanki biraz kuru gibi galiba.
      - Eski iştahım pek kalmadı gibi sanki.
    denials: ["Hayır, pek öyle denemez.", "Hayır, sanmam herhalde."]
    answers:
      - Eh, bir süre olmuştur herhalde.
      - Belki olması gerektiği kadar değildir, sanırım.

complaints:
  too_long:
    near: [Biraz daha kısa olsa yeter., Bu kadar ayrıntı gerekmez., Lütfen kısa tutun.]
    far: [Cevapları kısa tut., Çok fazla konuşuyorsun., Çok daha az ayrıntı lütfen.]
  too_short:
    near: [Biraz daha ayrıntı lütfen., Biraz daha anlatır mısın?, Daha fazlasını anlat.]
    far: [Lütfen bunu daha çok anlat., Bundan fazla ayrıntı istiyorum., Bütün ayrıntıları anlat.]
  too_vague:
    near: [Bununla ne demek istiyorsun?, "Pardon, seni anlayamadım.", Bu ne demek oluyor?]
    far: [Tam olarak ne demek istiyorsun?, Bana açık açık söyle., Lütfen doğrudan konuş.]
  too_blunt:
    near: [Biraz daha nazik olur musun?, Bu biraz sert oldu., Lütfen daha kibar söyle.]
    far: [Lütfen bana karşı nazik ol., Bu kadar sert olmana gerek yok., Bu çok kırıcıydı.]
