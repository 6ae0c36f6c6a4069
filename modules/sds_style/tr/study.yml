# A study of how the system chooses its style. Run it with `sds study run THIS-FILE`.
version: 1
domain: trains
language: tr
seed: 1
turns: 30

consent: |
  Bir bilgisayarla kısa bir konuşma yapmaya ve ardından onu değerlendirmeye davetlisiniz.
  Konuşmanın metni ve verdiğiniz puanlar, araştırma için bu bilgisayarda, adınız olmadan bir
  numarayla saklanır. Ses kaydı alınmaz. Lütfen kişisel bilgi vermeyin. İstediğiniz an
  bırakabilir, numaranızı araştırmacıya bildirerek verilerinizi sildirebilirsiniz.

instructions: |
  Hamburg'dan Berlin'e bir tren, sonra da dönüş trenini sorun. Her zamanki gibi konuşun.

conditions:
  fixed: {style: fixed, elaborateness: 2, indirectness: 1}
  adaptive: {style: adaptive}
  mimic: {style: mimic}
  random: {style: random}

questionnaire:
  satisfaction: {text: Konuşmadan memnun kaldım., low: hiç katılmıyorum, high: tamamen katılıyorum}
  clarity: {text: Sistemin ne demek istediğini hep anladım., low: hiç katılmıyorum, high: tamamen katılıyorum}
  amount: {text: "Sistem ne kadar konuştu?", low: çok az, high: çok fazla}
