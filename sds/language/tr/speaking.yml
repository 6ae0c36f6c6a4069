# See ../en/speaking.yml. A noun stays singular after a number.
days: {"-1": dün, "0": bugün, "1": yarın}
day: "{number} {month} {weekday}"
day_with_year: "{number} {month} {year} {weekday}"
on_day: "{day} günü"

times: {"00:00": gece yarısı}
time: "{hour}:{minute}"
whole_hour: "{hour}:00"
hours: [saat]
minutes: [dakika]
hours_and_minutes: "{hours} {minutes}"
either_or: yoksa

# A suffix belongs to the number's last word: "8:04'e" is "sekiz sıfır dörde".
readings:
  - ['\b0?(\d\d?):00(?!\d)', '{1}']
  - ['\b0?(\d\d?):0(\d)(?!\d)', '{1} sıfır {2}']
  - ['\b0?(\d\d?):([1-5]\d)(?!\d)', '{1} {2}']
  - ['%\s?(\d)', 'yüzde {1}']
  - ['(?<![\d.,])(\d{1,6})[''’]([aeıiuü]\w*)', '{1:cardinal:before_a_vowel}{2}']
  - ['(?<![\d.,])(\d{1,6})[''’](\w+)', '{1:cardinal}{2}']
ordinal_endings: [inci, nci, uncu, ncu]
minus: eksi
point: virgül
plus: artı
range: ila
dialling: [telefon, telefonu, telefon numarası, numaramız]
units:
  "°C": [derece]
  "°": [derece]
  km: [kilometre]
  cm: [santimetre]
  mm: [milimetre]
  kg: [kilogram]
  mg: [miligram]
  ml: [mililitre]
  dk: [dakika]
  TL: [lira]
  "₺": [lira]
  "€": [avro]
currencies:
  "₺": [lira]
  "€": [avro]
  "£": [sterlin]
  "$": [dolar]
