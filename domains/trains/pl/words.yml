# See ../en/words.yml. Slots are named here in each case that a user may put them in.

slot_names:
  origin:
    - (stacja|stację|stacji) (początkowa|początkową|początkowej|wyjazdu|odjazdu)
    - (miejsce wyjazdu|początek|start|skąd|mieszkam|mieszkamy|wsiadam)
    - (wyjeżdżam|jadę|ruszam) stamtąd
    - stamtąd (wyjeżdżam|jadę|ruszam)
  destination:
    - (stacja|stację|stacji) (docelowa|docelową|docelowej|końcowa|końcową|końcowej)
    - (cel|celu|cel podróży|dokąd|odwiedzić|odwiedzam|wysiadam)
    - (spotkanie|wizytę|rozmowę|egzamin|wesele|ślub|pogrzeb|koncert|konferencję) (jest|mam|) (w|we)
    - (on|ona|syn|córka|siostra|brat|mama|ojciec|koleżanka|kolega|wnuczka|wnuk) mieszka
    - (jadę|jechać|pojechać|dojechać|dotrzeć) tam
    - tam (jadę|jechać|pojechać|dojechać|dotrzeć)
  date: [data, datę, daty, dzień, termin]
  time: [godzina, godzinę, pora, porę]

implied_values:
  timing:
    arrive by:
      - (przyjazd|przyjazdu|przyjazdem|przyjechać|przyjeżdża|dotrzeć|zdążyć)
      - (muszę|musimy|chcę|chcemy|mam|mamy|powinnam|powinienem|chciałabym|chciałbym|żeby|żebym) (tam|już|) (być|był|była)
      - (być|będę) na miejscu
      - (mam|mamy|jest) (spotkanie|wizytę|rozmowę|egzamin|wesele|ślub|pogrzeb|koncert|samolot|lot)
      - (spotkanie|wizyta|rozmowa|egzamin|wesele|ślub|pogrzeb|koncert) (zaczyna się|się zaczyna|jest|mam)
      - (to|to jest|to ma być|jako|chodzi o|chodzi mi o|chodziło mi o) (przyjazd|godzina przyjazdu|godzinę przyjazdu)
    leave after:
      - (odjazd|odjazdu|odjazdem|wyjazd|wyjazdu|wyjechać|wyjeżdżam|odjeżdża|wyruszyć)
      - (to|to jest|to ma być|jako|chodzi o|chodzi mi o|chodziło mi o) (odjazd|wyjazd|godzina odjazdu|godzinę odjazdu)
      - (kończy się|się kończy|kończę|ląduję|ląduje) (o|około|koło)
      - (jakbym|gdybym|jakbyśmy|gdybyśmy) (pojechała|pojechał|wyjechała|wyjechał|pojechali|wyjechali)
  pick:
    first train: [jak najwcześniej, im wcześniej tym lepiej, możliwie wcześnie, z samego rana]
    next train: [w ciągu godziny, "co (jedzie|będzie) najbliżej"]
    last train: [jak najpóźniej, możliwie późno]

declined:
  no_via: [przez, via]

glue:
  - (chcę|chcemy|muszę|musimy|chciałabym|chciałbym|chciałam|chciałem|mogę|można) (jechać|pojechać|wyjechać|dojechać|dotrzeć|się dostać)
  - (pociąg|pociągu|pociągiem|pociągi|połączenie|jadę|jedziemy|wyjeżdżam|wyjazd|odjazd|stacja|stacji|dworzec|dworca)

joiners:
  - (i|a|potem|a potem|i potem) (z powrotem|spowrotem|powrót|wracam|wrócić|powrotny)
swaps:
  - (zamień|zamienić) (początek|start|skąd) (i|z) (cel|celem|koniec|końcem|dokąd)
