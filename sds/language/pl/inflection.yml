# How Polish words change. See ../en/inflection.yml.

numerals:
  feminine: spellout-cardinal-feminine
  feminine_accusative: spellout-cardinal-feminine-accusative
  feminine_instrumental: spellout-cardinal-feminine-instrumental
  number_genitive: spellout-cardinal-masculine-genitive
  personal: spellout-cardinal-masculine-personal

changes:
  # Hours are feminine ordinals and days masculine ones, which is all that tells "na ósmą" from
  # "na ósmego". So hours have a table of their own, and are read back as plain numbers.
  hour:
    - {'^2([1-9])$': 'dwudziesta \1', '^0?0$': zero, '^0(\d)$': '\1'}
    - {'\b1$': pierwsza, '\b2$': druga, '\b3$': trzecia, '\b4$': czwarta, '\b5$': piąta,
       '\b6$': szósta, '\b7$': siódma, '\b8$': ósma, '\b9$': dziewiąta, '^10$': dziesiąta,
       '^11$': jedenasta, '^12$': dwunasta, '^13$': trzynasta, '^14$': czternasta,
       '^15$': piętnasta, '^16$': szesnasta, '^17$': siedemnasta, '^18$': osiemnasta,
       '^19$': dziewiętnasta, '^20$': dwudziesta}
  # After o, po, od, do and około; and after na and przed.
  hour_genitive: [{'ga\b': giej}, {'a\b': ej}]
  hour_accusative: {'a\b': ą}
  past_the_hour: {':00': '', ':0': ' zero ', ':': ' '}
  # Of a masculine ordinal.
  day_genitive: [{'i\b': iego}, {'y\b': ego}]
  day_locative: [{'i\b': im}, {'y\b': ym}]

  # Of weekdays and places. A name's first word takes the ending. A foreign name that fits no
  # rule stays as it is, as Kassel, Essen and Monachium do.
  genitive:
    - '^(Bad|Sankt|St|Den|Horn|Hann)\b': '\g<0>'
      '^(poniedział|wtor|czwart|piąt)ek\b': '\1ku'
      '^(jutr|Drezn|Bern)o\b': '\1a'
      '^(Wied)eń\b': '\1nia'
      '^(\w+)ń\b': '\1nia'
      '^(Wrocław)\b': '\1ia'
      '^(\w+)ów\b': '\1owa'
      '^(\w+ic)e\b': '\1'
      '^(Gdyni)a\b': '\1'
      '^(\w+[egijkl])a\b': '\1i'
      '^(\w+[bcdfmnprstwz])a\b': '\1y'
      '^(\w+b[ue]rg|Berlin|Szczecin|\w+sk|\w+ż|Przemyśl|Innsbruck|Kostrzyn|Rzepin)\b': '\1a'
      '^(\w+(?:furt|dorf|heim|gart|feld|[ms]und|dam|zwik)|Hanower|Trewir|Weimar|Akwizgran|Mediolan|Rzym|Turyn|Zurych|Budapeszt|Rostock|Schwerin)\b': '\1u'
    - {' Lotnisko\b': ' Lotniska', ' Dworzec Główny\b': ' Dworca Głównego', ' Główny\b': ' Głównego',
       ' Główna\b': ' Głównej', ' Centralna\b': ' Centralnej', ' Wschodnia\b': ' Wschodniej',
       ' Zachodnia\b': ' Zachodniej', ' Altona\b': ' Altony'}
  locative:
    - '^(Bad|Sankt|St|Den|Horn|Hann)\b': '\g<0>'
      '^Drezno\b': Dreźnie
      '^Berno\b': Bernie
      '^(Wied)eń\b': '\1niu'
      '^(\w+)ń\b': '\1niu'
      '^(Wrocław)\b': '\1iu'
      '^(\w+)ów\b': '\1owie'
      '^(\w+ic)e\b': '\1ach'
      '^(Gdyni)a\b': '\1'
      '^(\w+[ijle])a\b': '\1i'
      '^(\w+)ga\b': '\1dze'
      '^(\w+)ka\b': '\1ce'
      '^(\w+)(?:da|(?<=[ms]un|fel)d)\b': '\1dzie'
      '^(\w+r)a\b': '\1ze'
      '^(\w+[bfmnpsw])a\b': '\1ie'
      '^(\w+(?:fur|gar))t\b': '\1cie'
      '^(Budapesz)t\b': '\1cie'
      '^(Hanower|Trewir|Weimar)\b': '\1ze'
      '^(\w+b[ue]rg|\w+sk|\w+ż|\w+zwik|Przemyśl|Innsbruck|Zurych|Rostock)\b': '\1u'
      '^(\w+(?:dorf|heim|dam)|Berlin|Szczecin|Kostrzyn|Rzepin|Akwizgran|Mediolan|Rzym|Turyn|Schwerin)\b': '\1ie'
    - {' Lotnisko\b': ' Lotnisku', ' Dworzec Główny\b': ' Dworcu Głównym', ' Główny\b': ' Głównym',
       ' Główna\b': ' Głównej', ' Centralna\b': ' Centralnej', ' Wschodnia\b': ' Wschodniej',
       ' Zachodnia\b': ' Zachodniej', ' Altona\b': ' Altonie'}
  # Of a thing, a weekday or a duration. Only feminine nouns change, and the adjective after them.
  accusative:
    - {'\bjedna (godzin|minut)a\b': '\1ę'}
    - {'^(\w+)a (\w+(?:ow|[^i]n|sk))a\b': '\1ę \2ą', '^(?!dwadzieścia)(\w{3,})a\b': '\1ę'}
  on: {'^wtorek': we wtorek, '^': 'w '}
  # Of a first name, alone or after pan or pani. A full name is left as it is.
  vocative:
    - '^(pani? )?\w+([sc]ka|[sc]ki|owa)$': '\g<0>'
      '^((?:pani )?(?:\w+[csz]i|\w{1,3}ni|\w+uni|\w{0,2}[eou]l(?<!Jol)))a$': '\1u'
      '^((?:pani? )?\w+)a$': '\1o'
      '^((?:pan )?\w+)ek$': '\1ku'
      '^((?:pan )?\w+)eł$': '\1le'
      '^((?:pan )?\w+)ał$': '\1ale'
      '^((?:pan )?\w+(?:sz|rz|[jkl]|ch))$': '\1u'
      '^((?:pan )?\w+[bfmnpsw])$': '\1ie'
      '^((?:pan )?\w+)d$': '\1dzie'
      '^((?:pan )?\w+)t$': '\1cie'
      '^((?:pan )?\w+[to]r)$': '\1ze'
    - {'^pan ': 'panie ', '^pani ': 'pani '}

  # Polite address needs no pan or pani, and so no gender: "proszę" and an infinitive. Familiar
  # address is the imperative. A mark holds one verb, at its end.
  familiar:
    - {'^proszę ': ''}
    - '\b(wy|po|od|o)?(po)?wiedzieć$': '\1\2wiedz'
      '\b(pójść|iść)$': idź
      '\b(wy|przy|we|po?de)jść$': '\1jdź'
      '\bwziąć$': weź
      '\bbrać$': bierz
      '\b(z?)jeść$': '\1jedz'
      '\b(wy|na|po|u)?([pm][iy])ć$': '\1\2j'
      '\b(z?)robić$': '\1rób'
      '\bwezwać$': wezwij
      '\bbyć$': bądź
      '\busiąść$': usiądź
      '\bzdjąć$': zdejmij
      '\bzacząć$': zacznij
      '\b(od)?począć$': '\1pocznij'
      '\b(zo|w|prze)stać$': '\1stań'
      '\bznaleźć$': znajdź
      '\bwybrać$': wybierz
      'pisać$': pisz
      'kazać$': każ
      'łożyć$': łóż
      'tworzyć$': twórz
      '\bużyć$': użyj
      '(?<!ch)ować$': uj
      'snąć$': śnij
      'nąć$': nij
      'ać$': aj
      '(?<=[aeiouy])nić$': ń
      'dzić$': dź
      'sić$': ś
      'cić$': ć
      '(?<=[aeiouyó][wlbp])ić$': ''
      'yć$': ''
    - {'^(nie )?((?:(?:się|mi|go|ją|mnie|to) )+)(nie )?(\w+)$': '\1\3\4 \2'}
    - {' $': ''}

liaisons:
  - ['([Ww])', '[WwFfV][^\Waeiouyąęóäöü]', '\1e']  # we Frankfurcie
  - ['([Zz])', '(?!(?:[Ss]z|Sch)[aeiouyąęóäöü])[SsZzŚśŻż][^\Waeiouyąęóäöü]', '\1e']  # ze Stuttgartu
