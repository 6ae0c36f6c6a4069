# See en/speaking.yml. Days and times bring their article: "el lunes 8 de marzo", "la 1:05".
locale: es_ES

days: {"-1": ayer, "0": hoy, "1": mañana}
day: "el {weekday} {number} de {month}"
day_with_year: "el {weekday} {number} de {month} de {year}"

time: "{hour:hour_article}:{minute}"
hours: [hora, horas]
minutes: [minuto, minutos]
hour_numbers: feminine
minute_numbers: masculine

article: un

readings:
  # Written with 24 hours, but said with twelve: "las ocho y media de la tarde".
  - ['\b[Ll]as? ([01]?\d|2[0-3]):([0-5]\d)\b',
     '{1:twelve_hours:hour_article:feminine}{2:minutes_past} {1:part_of_day}']
  - ['(?<![\d.,])(\d*1) (horas?|veces|personas?|semanas?|noches?|libras?)\b', '{1:feminine} {2}']
  - ['(?<![\d.,])(\d*1) (minutos?|grados?|días?|años?|euros?|transbordos?|litros?)\b', '{1:masculine} {2}']
minus: menos
point: coma
plus: más
range: a
dialling: [llame al, llama al, llamar al, marque el, marca el, teléfono, teléfono es, teléfono es el,
  llame ahora al, llama ahora al, llame ya al, llama ya al]
units:
  "°C": [grado, grados]
  "°F": [grado Fahrenheit, grados Fahrenheit]
  "°": [grado, grados]
  "%": [por ciento]
  "€": [euro, euros]
  km/h: [kilómetro por hora, kilómetros por hora]
  km: [kilómetro, kilómetros]
  cm: [centímetro, centímetros]
  mm: [milímetro, milímetros]
  kg: [kilo, kilos]
  mg: [miligramo, miligramos]
  ml: [mililitro, mililitros]
  min: [minuto, minutos]
currencies:
  "€": [euro, euros]
  "£": [libra, libras]
  "$": [dólar, dólares]
