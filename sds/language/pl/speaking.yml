# How Polish says values. See ../en/speaking.yml.
days: {"-1": wczoraj, "0": dzisiaj, "1": jutro, "2": pojutrze}
day: "{weekday} {number} {month}"
day_with_year: "{weekday} {number} {month} {year} roku"
on_day: "{day:accusative:on}"

time: "{hour}:{minute}"
hours: [godzina, godziny, godzin]
minutes: [minuta, minuty, minut]
hour_numbers: feminine
minute_numbers: feminine
either_or: czy

# Dates and times are written in digits, and take their case from the word before them.
readings:
  - ['\b((?i:o|po|od|do|około)) (\d\d?)(:\d\d)\b', '{1} {2:hour:hour_genitive}{3:past_the_hour}']
  - ['\b((?i:na|przed)) (\d\d?)(:\d\d)\b', '{1} {2:hour:hour_accusative}{3:past_the_hour}']
  - ['\b([01]?\d|2[0-3])(:[0-5]\d)\b', '{1:hour}{2:past_the_hour}']
  - ['\b(\d\d?) ((?:stycznia|lutego|marca|kwietnia|maja|czerwca|lipca|sierpnia|września|października|listopada|grudnia)\b)',
     '{1:ordinal:day_genitive} {2}']
  - ['\b(\w+ego \w+) (2\d{3})\b(?: roku)?', '{1} {2:ordinal:day_genitive} roku']

ordinal_endings: [go, ego]
minus: minus
point: przecinek
plus: plus
range: do
# An emergency number is said whole: "sto dwanaście".
dialling: [telefon, telefonu, tel]
units:
  "°C": [stopień, stopnie, stopni, stopnia]
  "°": [stopień, stopnie, stopni, stopnia]
  "%": [procent]
  km/h: [kilometr na godzinę, kilometry na godzinę, kilometrów na godzinę, kilometra na godzinę]
  km: [kilometr, kilometry, kilometrów, kilometra]
  cm: [centymetr, centymetry, centymetrów, centymetra]
  mm: [milimetr, milimetry, milimetrów, milimetra]
  kg: [kilogram, kilogramy, kilogramów, kilograma]
  mg: [miligram, miligramy, miligramów, miligrama]
  ml: [mililitr, mililitry, mililitrów, mililitra]
  zł: [złoty, złote, złotych, złotego]
  "€": [euro]
currencies:
  "€": [euro]
  "£": [funt, funty, funtów]
  "$": [dolar, dolary, dolarów]
