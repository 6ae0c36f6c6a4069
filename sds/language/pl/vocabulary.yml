# How Polish words are compared. See ../en/vocabulary.yml. All are written without diacritics.

small_words: >-
  ja ty on ona ono my wy oni one mnie mi mna ciebie cie ci go mu jego jej ja nia niej niego nim nas nam
  ich im sie sobie siebie moj moja moje mojego mojej twoj nasz nasza ten ta to te tego tej tym tam tu
  tutaj stad stamtad taki taka takie jakis jakas jakies cos ktos nic kazdy wszystko
  kto co gdzie kiedy skad dokad jak ile czy ktory ktora ktore ktorej jaki jaka jakie dlaczego czemu
  jest jestem sa byl byla bylo byc bedzie bede mam ma mamy moge mozna musze chce chcialbym chcialabym
  chcialem chcialam potrzebuje trzeba by bym
  w we z ze do na o od po przed za przez przy dla bez u nad pod okolo kolo miedzy
  i a ale albo lub oraz bo ze zeby aby wiec jesli niz tylko tez takze jeszcze juz bardzo jednak raczej
  moze chyba wlasnie wlasciwie znaczy przeciez zamiast potem
  tak nie no ok okej dobrze dobra aha ach och oj yyy eee hmm prosze poprosze dziekuje dzieki
  przepraszam czesc halo pan pani pana

neutral_words: >-
  tak nie no ok okej dobrze aha ach och oj yyy eee hmm prosze poprosze dziekuje przepraszam ja mi to jest
  mowie mowilam mowilem chodzi chodzilo znaczy wlasciwie jednak raczej moze chyba albo ale tylko wiec
  przeciez chce i
hedges: okolo kolo gdzies jakos tak moze powiedzmy godzinie godzine godzina godziny yyy eee
fillers: yyy yy eee ee hmm stacji dworca miasta miejscowosci
word_searches: [jak mu tam, jak jej tam, jak to sie nazywa, jak to sie zwie, no wiesz, wie pani,
  niech pomysle]

abbreviations: {sw: swiety, gl: glowny, "&": i}
respellings: {ä: ae, ö: oe, ü: ue}
# The cases of names: Berlina, Hanowerze, Kolonii, Bremie, Norymberdze, Drezna, Wiednia.
endings: [[a, ""], [u, ""], [em, ""], [iem, ""], [ie, ""], [rze, r], [cie, t], [dzie, d],
  [y, a], [i, a], [e, a], [ie, a], [i, ia], [dze, ga], [ce, ka], [dzie, da], [rze, ra],
  [a, o], [u, o], [ie, o], [em, o], [ia, ""], [iu, ""], [dnia, den], [dniu, den], [ic, ice],
  [icach, ice], [ego, y], [ym, y], [ej, a], [ow, ""], [ami, ""], [ka, ek], [kiem, ek]]
stem_endings: [amy, am, ac, ec, ic, a, e, y, i, u]

# It also covers the German names that Poles read, and write as they hear them.
sounds:
  - ["t?sch|sz|cz|rz|dz(?=i)|[scz]i(?=[aeou])|\\bs(?=[pt])", S]
  - ["ck|qu?", k]
  - [ch, h]
  - ["dz|tz|c|z", s]
  - [x, ks]
  - ["ph|pf|v|w", f]
  - ["\\Bh", ""]
  - [b, p]
  - [d, t]
  - [g, k]
  - [m, n]
  - ["[aeiouyj]+", a]
  - ["(\\w)\\1+", "\\1"]

denials: [nie, bez, zamiast, oprocz, poza, byle nie, tylko nie, ani, nigdy, usun]
denial_bridges: >-
  do z ze w we na o od po ten ta to te tego jest chce chcialam chcialem potrzebuje mowilam mowilem
  powiedzialam powiedzialem prosilam prosilem jade jechac wyjezdzam moge lubie pasuje mi
false_denials: [czemu nie, dlaczego nie, czy nie, jesli nie]
no_and_not: nie
denial_links: ani
weak_denial_links: i
denials_after: [odpada, nie pasuje, mi nie pasuje, nie moge, nie dam rady, to pomylka, to blad,
  jest zle, nie wchodzi w gre, mi szkodzi]

corrections: [nie, przepraszam, to znaczy, znaczy, a wlasciwie, wlasciwie, albo, raczej, a raczej,
  jednak, wroc, czekaj, zaraz, tylko, ale, mowie, yyy, eee, oj]

places: {pierwszy: 0, pierwsza: 0, pierwsze: 0, pierwszego: 0, pierwszej: 0, numer jeden: 0,
  drugi: 1, druga: 1, drugie: 1, drugiego: 1, drugiej: 1, numer dwa: 1, trzeci: 2, trzecia: 2,
  trzecie: 2, trzeciego: 2, numer trzy: 2, czwarty: 3, czwarte: 3, ostatni: -1, ostatnia: -1,
  ostatnie: -1, ostatniego: -1}
place_nouns: opcja opcje mozliwosc wariant
not_before_places: o na po przed raz dwudziesty dwudziestego dwudziesta dwudziestej trzydziestego

openers: tak nie no dobrze ok okej aha yyy eee czesc przepraszam wiec
lead_ins: [to, to jest, to bedzie, jestem, nazywam sie, mam na imie, na imie mi, moje imie to,
  moje nazwisko to, na nazwisko, na imie, prosze mi mowic, mow mi, mowie, z tej strony]
lead_outs: [prosze, poprosze, dziekuje, dzieki]
titles: pan pani dr prof ks van von
name_words: name surname imie nazwisko
name_cues: [nazywam sie, mam na imie, na imie mi, moje imie to, moje nazwisko to, na nazwisko,
  prosze mi mowic, mow mi]
name_hints: [jestem, z tej strony, tu, nazwisko, imie, mowi]
full_name_hints: dla na to

people_words: people persons guests party osob osoby gosci pasazerow miejsc
