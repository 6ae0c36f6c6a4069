# How English says values. Whatever a language leaves out is said as CLDR and num2words have it.
locale: en_GB  # for CLDR: no comma before "and", the day before the month

days: {"-1": yesterday, "0": today, "1": tomorrow}
day: "{weekday} the {ordinal} of {month}"
day_with_year: "{weekday} the {ordinal} of {month} {year}"
on_day: "on {day}"

times: {"00:00": midnight, "12:00": noon}
half_days: [am, pm]  # without these, the clock has 24 hours
hours: [hour, hours]
minutes: [minute, minutes]

# A language may also have these. Any field takes inflections, as in `{day:accusative}`.
#   day: "{weekday}, {number}. {month}"
#   time: "{hour}:{minute} Uhr"
#   whole_hour: "{hour} Uhr"
#   hour_numbers: feminine      # the inflection of the number before `hours`; `minute_numbers` too
#   hours_and_minutes: "{hours} {minutes}"
#   either_or: czy              # between the choices of a question, if not the usual "or"
#   readings:                   # for the synthesiser, before all else; {1} is the first group
#     - ['\b(am|vom) (\d\d?)\. ', '{1} {2:ordinal_n} ']

article: a  # inflection.yml fits it to the next word

# What follows is for the synthesiser.
clock: {"on_the_hour": "{hour} o'clock", "on_the_hour_of_24": "{hour} hundred", early_minutes: "oh {minute}"}
spelt: {am: A-M, pm: P-M}  # with a space, espeak-ng reads the A as the article
ordinal_endings: [st, nd, rd, th]
minus: minus
point: point
plus: plus
range: to
dialling: [call, calling, dial, ring, phone, telephone, emergency number, emergency number is,
  phone number, phone number is, emergency services on, ambulance on, helpline on]
units:
  "°C": [degree, degrees]
  "°F": [degree Fahrenheit, degrees Fahrenheit]
  "°": [degree, degrees]
  "%": [percent, percent]
  km/h: [kilometre an hour, kilometres an hour]
  mph: [mile an hour, miles an hour]
  km: [kilometre, kilometres]
  cm: [centimetre, centimetres]
  mm: [millimetre, millimetres]
  kg: [kilogram, kilograms]
  mg: [milligram, milligrams]
  ml: [millilitre, millilitres]
  oz: [ounce, ounces]
  min: [minute, minutes]
currencies:
  "€": [euro, euros]
  "£": [pound, pounds]
  "$": [dollar, dollars]
