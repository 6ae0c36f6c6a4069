# See ../en/words.yml. Neither question needs a suffix on what is offered.
offer: "{} ister misiniz?"
request: "Şunu mu demek istiyorsunuz: {}?"

# A question word stands before the verb, wherever that is.
question_words_anywhere: true
question_words: [ne, neler, neleri, neyi, neye, nedir, neden, niye, niçin, nasıl, nasılsınız, nasılsın,
  nerede, nereye, nereden, neresi, hangi, hangisi, hangisini, hangisinde, kim, kime, kimi, kaç, kaçta, yoksa]
lead_ins: [peki, ve, ama, şimdi, acaba]
