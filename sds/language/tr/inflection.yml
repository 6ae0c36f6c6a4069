# Turkish suffixes follow the last vowel of a word as it is said, and harden after a voiceless
# consonant. Each table has a row for each kind of ending; the first that fits wins. A compound
# that ends in a possessive ("Havalimanı", "cuma günü") takes an n first. German ei and eu are said
# with a back vowel, and ä as e.
numerals:
  cardinal: spellout-numbering
  year: spellout-numbering
  ordinal: spellout-ordinal

capitals: {i: İ, ı: I}
suffix_mark: "'"

suffixes:
  dative:  # Berlin'e
    '(limanı|garı|istasyonu|yarısı|sınırı|fuarı|akşamı|sabahı)$': na
    '(bahçesi|günü|treni)$': ne
    '[aıou]$': ya
    '([eiöüä]|[^aeıioöuü]y)$': ye
    '([aıou]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': a
    '': e
  locative:  # Münih'te
    '(limanı|garı|istasyonu|yarısı|sınırı|fuarı|akşamı|sabahı)$': nda
    '(bahçesi|günü|treni)$': nde
    '[aıou][^aeıioöuüä]*[çfhkpsştx]$(?<!saat)': ta
    '[çfhkpsştx]$': te
    '([aıou]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': da
    '': de
  ablative:  # Köln'den
    '(limanı|garı|istasyonu|yarısı|sınırı|fuarı|akşamı|sabahı)$': ndan
    '(bahçesi|günü|treni)$': nden
    '[aıou][^aeıioöuüä]*[çfhkpsştx]$(?<!saat)': tan
    '[çfhkpsştx]$': ten
    '([aıou]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': dan
    '': den
  accusative:  # 112'yi
    '[aı]$': yı
    '[ou]$': yu
    '[eiä]$': yi
    '[öü]$': yü
    '([aı]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': ı
    '[ou][^aeıioöuüä]*$': u
    '[öü][^aeıioöuüä]*$': ü
    '': i
  genitive:  # Ayşe'nin
    '[aı]$': nın
    '[ou]$': nun
    '[eiä]$': nin
    '[öü]$': nün
    '([aı]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': ın
    '[ou][^aeıioöuüä]*$': un
    '[öü][^aeıioöuüä]*$': ün
    '': in
  question:  # Hamburg mu
    '([aı]|hei(?=m)|rhei|stei|mai)[^aeıioöuüä]*$(?<!saat)': ' mı'
    '[ou][^aeıioöuüä]*$': ' mu'
    '[öü][^aeıioöuüä]*$': ' mü'
    '': ' mi'

changes:
  before_a_vowel:
    - {'dört$': dörd, 'buçuk$': buçuğ}
  familiar:
    # Commands lose their ending, and get back the consonant that it softened.
    - {'edin\b': et, '\bgidin\b': git, '\byiyin\b': ye}
    - {'\b(koy|giy|uy|say|duy)[ıiu]n\b': '\1', '(?<=[aeıioöuü])y[ıiuü]n\b': '', '(?<!\bsiz)(?<!n[ıiuü]z)(?<!\bs)(?<=\w[^aeıioöuü])[ıiuü]n\b': ''}
    # Possessives and verbs.
    - {'n[ıiuü]z': n}
    - {'\bsize\b': sana, '\bsiz(?=(i|in|inle|de|den|ce)?\b)': sen}
