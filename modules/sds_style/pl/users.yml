# What the simulated users of `sds eval adaptation` say in `care`. Model-written.
manners:
  terse:
    requests: [Źle śpię., Rada o ćwiczeniach., Jestem samotna., Mam suchą skórę., Mało jem.]
    denials: [Nie., "Nie, nie.", Nie.]
    answers: [Prawie codziennie., Kilka tygodni., Niewiele.]
  plain:
    requests:
      - Od jakiegoś czasu nie śpię zbyt dobrze.
      - Proszę mi doradzić, jak się więcej ruszać.
      - Ostatnio wieczorami czuję się bardzo samotny.
      - Tej zimy mam bardzo suchą i swędzącą skórę.
      - Ostatnio nie mam apetytu przy posiłkach.
    denials: ["Nie, to się nie zdarza.", "Nie, wcale nie.", "Nie, nic takiego nie ma."]
    answers:
      - Od kilku tygodni jest mniej więcej tak samo.
      - Niewiele jest tu do opowiadania.
  chatty:
    requests:
      - Źle śpię, a wszystko zaczęło się, kiedy sąsiedzi wzięli tego szczeniaka, takiego ślicznego, z ogromnymi uszami.
      - Proszę mi doradzić jakieś ćwiczenia, bo wnuczka w czerwcu wychodzi za mąż i zamierzam zatańczyć na weselu.
      - Jestem samotna, odkąd Krysia wyprowadziła się nad morze, co wtorek piłyśmy razem kawę i rozwiązywałyśmy krzyżówki.
      - Mam suchą skórę i swędzi, co zimę to samo, jak tylko włączą kaloryfery, a moja mama miała dokładnie tak samo.
      - Nie mam apetytu, a kiedyś tak lubiłem zjeść, przez trzydzieści lat co niedzielę gotowałem rosół dla ośmiu osób.
    denials:
      - Nie, nic z tych rzeczy, a na pewno bym zauważyła, bo wszystko zapisuję w zeszyciku przy łóżku.
      - Nie, wcale, córka pytała mnie dokładnie o to samo, kiedy dzwoniła w niedzielę.
    answers:
      - Od kilku tygodni jest tak samo, pamiętam, bo zaczęło się zaraz po odpuście w naszej parafii.
      - Niewiele, a sąsiadka, która czterdzieści lat była pielęgniarką, ciągle mi za to suszy głowę.
  hinting:
    requests:
      - Chyba mogłabym sypiać trochę lepiej.
      - Tak się zastanawiam, czy odrobina ruchu by mi nie posłużyła.
      - Miło byłoby może nie być aż tak samotnym.
      - Skóra jest chyba jakby trochę sucha.
      - Apetyt jakby nie całkiem ten, co dawniej.
    denials: ["Nie, raczej bym tak nie powiedziała.", "Nie, chyba nie."]
    answers:
      - A, pewnie już jakiś czas.
      - Może nie całkiem tak, jak by mogło być.

complaints:
  too_long:
    near: [Może być trochę krócej., Trochę mniej szczegółów., Proszę mówić krótko.]
    far: [Proszę o krótkie odpowiedzi., O wiele za dużo mówisz., Dużo mniej szczegółów proszę.]
  too_short:
    near: [Poproszę trochę więcej szczegółów., "Możesz powiedzieć nieco więcej?", Powiedz mi więcej.]
    far: [Proszę opowiedzieć o tym więcej., Chcę więcej szczegółów., Proszę podać wszystkie szczegóły.]
  too_vague:
    near: ["Co przez to rozumiesz?", "Przepraszam, nie bardzo rozumiem.", "Co to ma znaczyć?"]
    far: ["O co dokładnie chodzi?", Powiedz mi to wprost., Proszę mówić prosto z mostu.]
  too_blunt:
    near: ["Można trochę delikatniej?", To było trochę za ostre., Proszę to powiedzieć łagodniej.]
    far: [Proszę być dla mnie łagodnym., Nie trzeba tak ostro., To zabrzmiało szorstko.]
