# See ../en/speaking.yml.
days: {"-2": vorgestern, "-1": gestern, "0": heute, "1": morgen, "2": übermorgen}
day: "{weekday}, der {number}. {month}"
day_with_year: "{weekday}, der {number}. {month} {year}"
on_day: "am {day:dative}"

time: "{hour}:{minute} Uhr"
whole_hour: "{hour} Uhr"
hours: [Stunde, Stunden]
minutes: [Minute, Minuten]
hour_numbers: feminine
minute_numbers: feminine

readings:
  - ['\b([Aa]m|[Vv]om|[Zz]um|[Dd]em|[Dd]en) (\d\d?)\.(?= )', '{1} {2:ordinal_n}']
  - ['\b([Dd]er) (\d\d?)\.(?= )', '{1} {2:ordinal}']
  - ['\b(\d\d?)\. (Januar|Februar|März|April|Mai|Juni|Juli|August|(?:Sept|Nov|Dez)ember|Oktober)', '{1:ordinal_r} {2}']
  - ['(?<![\d:])(\d\d?)(?::00)? Uhr', '{1:neuter} Uhr']
  - ['\b(\d\d?):(\d\d)(?: Uhr)?', '{1:neuter} Uhr {2:cardinal}']
  - ['\b1 (Grad|Prozent|Euro|Liter|Meter)\b', 'ein {1}']
minus: minus
point: Komma
plus: plus
range: bis
dialling: [sofort die, jetzt die, Sie die, wähle die, Notruf, Notrufnummer, Telefonnummer, Rufnummer]
units:
  "°C": [Grad]
  "°": [Grad]
  "%": [Prozent]
  km/h: [Kilometer pro Stunde]
  km: [Kilometer]
  cm: [Zentimeter]
  mm: [Millimeter]
  kg: [Kilogramm]
  mg: [Milligramm]
  ml: [Milliliter]
  min: [Minute, Minuten]
  "€": [Euro]
currencies:
  "€": [Euro]
  "£": [Pfund]
  "$": [Dollar]
