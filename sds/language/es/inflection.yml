# See en/inflection.yml.
numerals:
  masculine: spellout-cardinal-masculine  # "un minuto", "veintiún grados"
  feminine: spellout-cardinal-feminine    # "una hora"

changes:
  # These prepositions merge with the article: `{first:day:de}` is "del lunes 8" or "de hoy".
  de: {'^(?-i:el) ': 'del ', '^': 'de '}
  a: {'^(?-i:el) ': 'al ', '^': 'a '}
  bare: {'^(?-i:el) ': ''}  # "hoy es lunes 8"

  # The parts of a time, for speaking.yml.
  hour_article: {'^1$': la 1, '^': 'las '}
  twelve_hours: {'^0+$': '12', '^13$': '1', '^14$': '2', '^15$': '3', '^16$': '4', '^17$': '5',
    '^18$': '6', '^19$': '7', '^20$': '8', '^21$': '9', '^22$': '10', '^23$': '11'}
  minutes_past: {'^00$': '', '^15$': ' y cuarto', '^30$': ' y media', '^0?(\d+)$': ' y \1'}
  part_of_day:
    '^(0+|2[1-3])$': de la noche
    '^0?[1-5]$': de la madrugada
    '^(0?[6-9]|1[01])$': de la mañana
    '^12$': del mediodía
    '^\d+$': de la tarde

  # From usted to tú. A mark holds one pronoun, possessive or verb, or a command with its "no":
  # `<su> padre`, `¿<Quiere> salir?`, `<Beba> agua`, `<no beba>`. A verb that is not listed as a
  # statement is taken for a command. For anything else give both forms: `<Abríguese|Abrígate>`.
  familiar:
    '^usted$': tú
    '^su(s?)$': 'tu\1'
    '^(le|se)$': te
    '^es$': eres
    '^(\w+[aeií]r)(le|se)$': '\1te'
    '^(no \w+)$': '\1s'
    '^(puede|quiere|tiene|ha|está|sabe|va|sale|llega|viaja|necesita|prefiere|desea|dice|siente|encuentra|nota|\w+ría)$': '\1s'
    '^(quiera|pueda|necesite|prefiera|desee|confíe|sepa)$': '\1s'
    '^diga$': di
    '^dígame$': dime
    '^haga$': haz
    '^ponga$': pon
    '^salga$': sal
    '^vaya$': ve
    '^tenga$': ten
    '^mantenga$': mantén
    '^elija$': elige
    '^siga$': sigue
    '^(\w+)que$': '\1ca'
    '^(\w+)gue$': '\1ga'
    '^(\w+)ce$': '\1za'
    '^(\w+)e$': '\1a'
    '^(\w+)a$': '\1e'

liaisons:
  - [Son, 'la una\b', Es]
  - [son, 'la una\b', es]
  - ['y', '(?i:h?i(?![aeou]))', e]
  - ['o', '(?i:h?o)', u]
