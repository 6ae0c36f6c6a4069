# See ../en/words.yml. Polish has no articles and drops its pronouns, so verb endings stand in.
worth: 1.19

fillers: [y+, ee+, e+m+, h+m+, mm+]

mild: [trochę, troszkę, troszeczkę, nieco, odrobinę, ciut, nie aż tak, pośrodku]

classes:
  speaker: ja mnie mi mną mój moja moje moim mojej mojego moją my nas nam nasz nasza nasze jestem mam *łam *łem *liśmy
  hearer: ty ciebie cię ci tobie tobą twój twoja twoje pan pani pana panu panią państwo
  person: on ona oni one go mu jego jej ją niego niej nim nią ich im nich
  thing: to ten ta te tego tej tym tę tamten tam tu tutaj
  vague: coś czegoś ktoś kogoś gdzieś kiedyś jakiś jakaś jakieś jakiegoś jakąś cokolwiek rzecz rzeczy
  article: ""
  preposition: do z ze w we na o od po przed za przez przy dla u około koło
  coordinator: i a albo lub oraz też także
  subordinator: bo ponieważ gdyż więc że żeby gdy odkąd który która które chociaż choć ale
  condition: jeśli jeżeli gdyby gdybym czy
  question: co gdzie jak dlaczego czemu ile
  copula: jest są jestem być będzie
  past: był była było były byłam byłem miał miała miałam miałem
  auxiliary: ma mam mogę można będę muszę trzeba
  modal: by bym *łbym *łabym *łoby *łby *łaby *łyby powinien powinna powinno
  negation: nie nigdy nic nikt nikogo żaden żadnych ani bez ledwo
  answer: tak owszem
  hedge: może chyba raczej pewnie podobno jakby jakoś trochę troszkę nieco ewentualnie myślę sądzę zdaje wydaje
    zastanawiam ciekawe nadzieję przypadkiem czasem
  degree: bardzo naprawdę taki taka zbyt dość całkiem dużo więcej tylko zawsze strasznie zupełnie
  marker: no och ach oj cóż właściwie zresztą szczerze wie wiesz znaczy przecież
  evaluation: miło dobrze dobry dobra dobre świetnie pięknie wspaniale lepiej najlepiej idealnie przyda* fajnie
  want: chcę chcemy potrzebuję szukam wolę chciał*
  command: zarezerwuj znajdź daj podaj powiedz wyślij anuluj pokaż zrób zamów zmień zadzwoń przeczytaj sprawdź
  please: proszę poproszę
  thanks: dziękuję dzięki
  number: dwa dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście dwadzieścia trzydzieści
