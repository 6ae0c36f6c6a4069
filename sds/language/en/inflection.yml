# How words change with their place in a sentence. A template names an inflection after a value,
# as in `{origin:genitive}` or `{departure:time:locative}`. English needs only liaisons.
#
#   numerals:  # digits become words, by one of CLDR's rule sets. Every language has `cardinal`,
#              # `ordinal` and `year`, from num2words unless they are listed here.
#     feminine: spellout-cardinal-feminine
#   changes:   # steps, taken in order. Each applies the first of its patterns that fits, in any
#              # letter case. `familiar` is applied to a template's <words of polite address>.
#     genitive: [{'ia$': ii, '$': a}]
#   suffixes:  # the first pattern to fit the value, as it is pronounced, gives the suffix
#     dative: {'[aıou]$': ya, '[eiöü]$': ye}
#   suffix_mark: "'"       # between a suffix and a name or a digit
#   capitals: {i: İ, ı: I}

# A template's word, the start of the value after it as pronounced, and what the word becomes.
# The first line that fits is used.
liaisons:
  - ['([Aa])n?', '(?i:one\b|once\b|eu|ewe|uni(?![dmn])|u[bkrstv][aeiou])|U(?![a-z])', '\1']
  - ['([Aa])n?', '(?i:[aeiou]|hour|honest|honou?r|heir)|[FHLMNRSX][A-Z]{0,2}(?![A-Za-z])', '\1n']
  - ['([Aa])n', '', '\1']
