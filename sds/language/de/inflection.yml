# See ../en/inflection.yml.
numerals:
  year: spellout-numbering-year
  feminine: spellout-cardinal-feminine  # eine Stunde
  neuter: spellout-cardinal-neuter      # ein Uhr, ein Zug
  dative_number: spellout-cardinal-m    # mit einem Umstieg
  ordinal_n: spellout-ordinal-n         # am achten
  ordinal_r: spellout-ordinal-r         # achter März

changes:
  # Of a day, of a station that takes an article, or of a person.
  dative: {', der (?=\d)': ', dem '}
  accusative: {', der (?=\d)': ', den '}
  # "Am Freitag, dem 8. März," where the sentence goes on.
  enclosed: {', dem \d.*': '\g<0>,'}
  # The noun with its article, by its ending.
  the:
    '^(\w*name)$': 'der \1'
    '^(\w*(zeit|ung|zahl|art|heit|keit|ion|wahl|nummer|dauer|person|sorte|milch|e))$': 'die \1'
    '^(\w*(datum|ziel|chen|ment|getränk|alter|jahr|zimmer|gleis))$': 'das \1'
    '^': 'der '
  the_accusative:
    '^(\w*name)$': 'den \1n'
    '^(\w*(zeit|ung|zahl|art|heit|keit|ion|wahl|nummer|dauer|person|sorte|milch|e))$': 'die \1'
    '^(\w*(datum|ziel|chen|ment|getränk|alter|jahr|zimmer|gleis))$': 'das \1'
    '^': 'den '
  # "Sie" to "du". An auxiliary before "Sie" asks, and any other verb commands. Where that is not
  # so, or "Sie" is an object, a template gives both forms.
  familiar:
    - '\b(k)önnen Sie\b': '\1annst du'
      '\b(m)üssen Sie\b': '\1usst du'
      '\b(d)ürfen Sie\b': '\1arfst du'
      '\b(w)ollen Sie\b': '\1illst du'
      '\b(w)issen Sie\b': '\1eißt du'
      '\b(h)aben Sie\b': '\1ast du'
      '\bsind Sie\b': 'bist du'
      '\b(w)ären Sie\b': '\1ärst du'
      '\bSie wären\b': 'du wärst'
      '\b(möchte|könnte|würde|sollte|hätte|müsste)n Sie\b': '\1st du'
      '\bSie können\b': 'du kannst'
      '\bSie müssen\b': 'du musst'
      '\bSie haben\b': 'du hast'
      '\bSie sind\b': 'du bist'
      '\bSie (möchte|könnte|würde|sollte|hätte|müsste)n\b': 'du \1st'
      '\b(für|an|um|auf|ohne|über) Sie\b': '\1 dich'
      '\b(n)ehmen Sie\b': '\1imm'
      '\b(g)eben Sie\b': '\1ib'
      '\b(spr)echen Sie\b': '\1ich'
      '\b(h)elfen Sie\b': '\1ilf'
      '\b(l)esen Sie\b': '\1ies'
      '\bessen Sie\b': 'iss'
      '\b(\w+)eln Sie\b': '\1le'
      '\b(\w+er)n Sie\b': '\1e'
      '\b(\w+(?:[td]|[^e]ig|ffn|tm|chn)e)n Sie\b': '\1'
      '\b(\w+)en Sie\b': '\1'
      '^Sie$': du
    - {'\bsich\b': dich}
    - {'\bIhnen\b': dir}
    - {'\b(?-i:Ihr)(e[mnrs]?)?\b': 'dein\1'}

liaisons:
  - ['nach', '(Flughafen|Ostbahnhof)\b', zum]
  - ['Nach', '(Flughafen|Ostbahnhof)\b', Zum]
  - ['([Vv])on', '(Flughafen|Ostbahnhof)\b', '\1om']
  - ['in', '(Flughafen|Ostbahnhof)\b', am]
