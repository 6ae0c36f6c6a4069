# What every language reads: digits, and CLDR's names of days and months. See en/reading.yml.
phrases:
  counted: ""  # the nouns that show a number to be neither a time nor a date
  unit: ""  # those of them that measure something
rules:
  - {date: "{numeric_date}"}
  - {date: "{dotted_date}", sure: false}
  - {date: "{weekday}"}
  - {date: "{relative_day}"}
  - {date: "[{weekday} [,]] ({nth}|{day}) {month} [{year}]"}
  - {date: "{month} {day} !{counted}"}
  - {time: "{clock}"}
  - {time: "{dotted_clock} !{counted}"}
  - {time: "{compact_clock} !{counted}", sure: false}
  - {time: "{hour} !{counted}", sure: false}
  - {number: "{number}", sure: false}
