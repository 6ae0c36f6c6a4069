# See ../en/turns.yml. A Turkish sentence ends in its verb, so postpositions and words that stand
# before a noun leave a turn unfinished.

unfinished: [
  bir, şu, her, bazı, hangi, benim, bizim, senin, sizin, onun,
  ve, veya, ya da, yahut, ama, fakat, ancak, çünkü, eğer, şayet, hem, ile, ise, yoksa, halbuki,
  bir de, ondan sonra, ve sonra, oysa, ayrıca, üstelik, mesela,
  şey, şeye, şeyden, ee, eee, ıı, ııı, hmm, yani, hani, dur bakayım, düşüneyim, neydi, nasıl desem,
  ben, biz, bana, beni, bize, daha, en, pek, gayet, saat, çeyrek, acaba, aslında,
  gitmek, almak, yapmak, sormak, öğrenmek, gitmem, olmam, varmam,
  benim adım, adresim, numaram, sorun şu, diyecektim ki, diyorum ki,
]

answers: [
  evet, hayır, yok, doğru, evet lütfen, hayır teşekkürler, aynen, olur, olmaz,
  dur, iptal, tekrar, efendim, teşekkürler, teşekkür ederim, sağ ol, sağ olun, hoşça kal, görüşürüz,
]

backchannels: [hı, hıhı, hmm, hm, mm, he, ha, aha, ah, ya, tamam, evet, peki, anladım, tabii]

interruptions: [dur, durun, bekle, hayır, imdat, yardım, iptal, sus]

consents: [evet, evet lütfen]

digits: [sıfır, bir, iki, üç, dört, beş, altı, yedi, sekiz, dokuz, "on", yirmi, otuz, kırk, elli,
  altmış, yetmiş, seksen, doksan, yüz, çift]
