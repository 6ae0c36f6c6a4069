# See ../en/simulation.yml. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: find_train
    share: 3
    requests: &requests
      direct:
        - bana bir tren bulun
        - bir bağlantı lazım
        - bir yolculuğa bakın
        - ne zaman gidebilirim
        - trenleri söyleyin
        - yolculuk yapacağım
      indirect:
        - bir trene binmeyi umuyordum
        - acaba nasıl gidebileceğimi biliyor musunuz
        - bir tren bağlantısı bulsak ne iyi olurdu
        - galiba bana bir tren gerekecek
    slots:
      origin: &origin
        - "{value:ablative}"
        - "{value:ablative}"
        - "{value:ablative} kalkan"
        - "{value:ablative} yola çıkıp"
        - "{value} kalkışlı"
      destination: &destination
        - "{value:dative}"
        - "{value:dative}"
        - "{value:dative} giden"
        - "{value:dative} doğru"
        - "{value} yönüne"
      date: &date ["{value}"]
      time:
        phrases: ["{value:locative}", "{value} gibi", "{value:locative} kalkan", "{value:ablative} sonra"]
        answers: ["{value}", "{value:locative}"]
        implies: {timing: leave after}
  - task: find_train
    share: 1
    requests: *requests
    slots:
      origin: *origin
      destination: *destination
      date: *date
      time:
        phrases: ["{value:dative} kadar varan", "{value:ablative} önce varacak", "en geç {value:locative} orada olmalıyım"]
        answers: ["{value:dative} kadar varayım", "{value:ablative} önce"]
        implies: {timing: arrive by}
