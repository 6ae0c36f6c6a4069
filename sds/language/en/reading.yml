# How English speakers give dates, times and numbers.
#
# A pattern is matched against the turn in lower case, without accents or apostrophes, with numbers
# in digits and any punctuation as a comma. `(a|b)` is a choice, `[a]` optional, `!a` must not
# follow, `$` is the end, and `< >` marks the value off from its context. `{x}` is one of the
# `phrases`, or a field (see fields.py). A rule may also set fields. The longest match wins. A rule
# that is not `sure` counts only when a cue or the system's question points at it. One that
# is `vague` gives way to a time on the clock in the same turn. With `as_written`, an hour is on
# the 24-hour clock unless the turn says otherwise.
#
# Where text2num misses some of a language's numbers, `number_forms: [cardinal, "ordinal:genitive"]`
# names the inflections to be read back, and `number_words: {zwo: "2"}` adds single words.
# `daypart_hours: {afternoon: [15, 20]}` moves the hours that a search by part of the day covers.

dayparts:
  morning: [morning, mornings]
  afternoon: [afternoon, afternoons]
  evening: [evening, evenings]
  night: [night]
half_days: {am: [am, a m], pm: [pm, p m]}
either_date_order: true  # 03/04 is a different day in Britain and in America
today: [this]  # "eight this evening"
meals: {breakfast: morning, brunch: morning, dinner: evening, supper: evening}
more_names: {tues: tuesday, weds: wednesday, thur: thursday, thurs: thursday, sep: september}
number_words: {oneish: "1", twoish: "2", threeish: "3", fourish: "4", fiveish: "5", sixish: "6",
  sevenish: "7", eightish: "8", nineish: "9", tennish: "10", tenish: "10", elevenish: "11",
  twelveish: "12"}

phrases:
  people: >-
    (people|persons|person|ppl|pax|guests|guest|passengers|passenger|travellers|travelers|diners
    |seats|seat|tickets|ticket|members|guys|folks|of us)
  kinds_of_people: >-
    (adults|adult|children|child|kids|kid|babies|baby|infants|infant|toddlers|teenagers|teens
    |seniors|senior|students|student|men|man|women|woman|ladies|boys|girls|friends|friend
    |girlfriends|colleagues|coworkers|others|sons|daughters|brothers|sisters|cousins|parents|grandchildren)
  companion: >-
    (wife|husband|hubby|partner|spouse|girlfriend|boyfriend|fiance|fiancee|date|friend|colleague|coworker
    |boss|guest|mother|mum|mom|father|dad|parent|son|daughter|child|kid|baby|brother|sister|cousin
    |aunt|uncle|niece|nephew|grandmother|grandma|grandfather|grandpa|grandson|granddaughter)
  unit: >-
    (seconds|minute|minutes|min|mins|hour|hours|day|days|night|nights|week|weeks|month|months
    |year|years|euro|euros|pound|pounds|dollar|dollars|cents|percent|degrees|star|stars|times|miles
    |km|table|tables|room|rooms)
  counted: ({people}|{kinds_of_people}|{unit})
  pause: ($|,|{small_word})
  near: (at|by|around|about|after|before|until|till|approximately|later than|earlier than)
  half: ({half_day}|[,] (in the|at|{today}|that) [early|late] {daypart})
  oclock: (oclock|o clock)
  minutes: (minutes|minute|mins|min)
  past: (past|after)
  to: (to|till|before)
  digital: ({clock}|{dotted_clock}|{hour} [(oh|o)] {minute}|{hour} (oh|o) {small_minute})
  day_and_month: >-
    ([the] {nth} [of] {month}|{day} [of] {month})
  month_and_day: "{month} [the] ({nth}|{day} !({counted}|am|pm|a m|p m|{oclock}))"
  in_year: "[,] [of] {year}"
  named_day: "[this|next|this coming] ({weekday}|{short_weekday}) [,] [on]"
  near_day: "{relative_day} [,]"
  roughly: "[about|around|roughly]"
  soon: (coming|upcoming|this coming|this upcoming)

rules:
  # Words that only look like a value.
  - nothing: (good|last) {daypart}
  - nothing: (nice|lovely|great|wonderful|pleasant) {daypart}
  - nothing: (1|a) (moment|sec|more thing|more time|more question|way|thing)
  - nothing: (no|that|this|which|any|some|every|other|another|next|last|later|earlier|same|good) 1 !{counted}
  - nothing: (the|{ordinal}) 1 !{counted}
  - nothing: (not|for|by|from|until|till|bye) now
  - nothing: (all|everything) for today
  - nothing: (1|a) {ordinal} !(of|{month})
  - nothing: 1 (after|before) (that|this|it)
  - nothing: 1 of (them|my|our|the)
  - {nothing: 1 of us, unless_after: [for]}
  - nothing: "{count} (more|extra|fewer|less) {people}"
  - nothing: 24/7
  - nothing: "{number} may (be|have|not|come|join)"

  # Dates
  - date: "[{named_day}|{near_day}] ({day_and_month}|{month_and_day}) [{in_year}]"
  - date: "<({named_day}|{near_day}) [the] {nth}> ({pause}|{number})"
  - date: "{named_day} {numeric_date}"
  - date: "{day_and_month} , {weekday}"
  - date: "on <the {nth}> ({pause}|{number})"
  - date: "<the {nth}> ($|,|at|in|around|please|for|from|to|and|or|instead|if)"
  - date: "[the] {late_nth} !(1|train|floor|time|street|avenue|birthday|anniversary|of)"
  - date: "[the] {nth} of (this|the) month"
  - {date: "[the] {nth} [of] next month", months: 1}
  - {date: "<[the] ({nth}|{day})> {pause}", sure: false}
  - date: "{relative_day} [[,] {weekday}]"
  - date: "{weekday} [,] {relative_day}"
  - {date: "[the] day after tomorrow", days: 2}
  - {date: "[the] day before yesterday", days: -2}
  - {date: (tmrw|tomorow|tommorow|tommorrow|tomoro|to morrow), days: 1}
  - {date: (tonight|tonite|to night), days: 0, daypart: evening}
  - {date: "<this> [early|late] {daypart}", days: 0}
  - date: "[{soon}] {weekday}"
  - date: "(on|{soon}) <{short_weekday}>"
  - date: "<{short_weekday}> [,] ({clock}|{hour} {half_day})"
  - {date: "{short_weekday}", sure: false}
  - {date: "this ({weekday}|{short_weekday})", which: this}
  - {date: "next ({weekday}|{short_weekday})", which: next}
  - {date: "last {weekday}", which: last}
  - {date: "({weekday} [,] [of] this week|this week [,] [on] {weekday})", which: this}
  - {date: "({weekday} [,] [of] next week|next week [,] [on] {weekday})", which: next_week}
  - {date: "((a|1) week (on|from) {weekday}|{weekday} after next)", weeks: 1}
  - {date: "(this|the) weekend", which: weekend}
  - {date: next weekend, which: weekend, weeks: 1}
  - date: "(in {roughly} {days} [more] (days|day) [time]|{days} (days|day) from (now|today))"
  - date: "(in {roughly} {weeks} (weeks|week) [time]|{weeks} (weeks|week) from (now|{relative_day}|{weekday}))"
  - {date: "(in a week [time]|a week [from] (now|{relative_day}))", weeks: 1}
  - {date: in a fortnight, weeks: 2}
  - {date: in a day, days: 1}
  - {date: in a couple of days, days: 2}
  - {date: christmas eve, day: 24, month: 12}
  - {date: christmas day, day: 25, month: 12}
  - {date: new years eve, day: 31, month: 12}
  - {date: new years day, day: 1, month: 1}

  # Times
  - time: "({digital}|{compact_clock}|{any_hour}) [{oclock}] {half}"
  - time: "({digital}|{any_hour}) ({oclock}|ish)"
  - time: "{digital} !{counted}"
  - time: "{near} <[0|oh] {compact_clock} [hours]> !{counted}"
  - time: "{compact_clock} hours"
  - {time: "oh {compact_clock} [hours]", half_day: am}
  - time: "{near} <{hour}> ({pause}|{relative_day}|{weekday}|tonight|next|sharp|sounds|works|suits|{number} {counted})"
  - time: "<{hour}> (tonight|{relative_day} {daypart})"
    unless_after: [for, of, only, are]
  - time: "({relative_day}|tonight|{daypart}) <{hour}> ($|,|please)"
  - {time: "[a] quarter {past} {hour} [{oclock}] [{half}]", offset: 15}
  - {time: "[a] quarter ({to}|of) {hour} [{oclock}] [{half}]", offset: -15}
  - {time: "half [{past}] {hour} [{oclock}] [{half}] !{counted}", offset: 30}
  - time: "{offset} [{minutes}] past {hour} [{oclock}] [{half}]"
  - time: "({offset} {minutes}|{round_offset}) after {hour} [{oclock}] [{half}]"
    unless_after: [for, of]
  - time: "({offset} {minutes}|{round_offset}) {to} {hour} [{oclock}] [{half}] !{counted}"
    backwards: true
    unless_after: [from, between]
  - time: "between ({digital}|{hour}) and {end_of_range} [{oclock}] [{half}] !{counted}"
  - {time: "[12] (noon|midday|mid day)", hour: 12, half_day: pm}
  - {time: "(lunchtime|lunch time)", hour: 12, half_day: pm, vague: true}
  - {time: "(mid morning|midmorning|middle of the morning)", hour: 10, daypart: morning, vague: true}
  - {time: "(mid afternoon|midafternoon|middle of the afternoon)", hour: 3, daypart: afternoon, vague: true}
  - {time: "late [in the] morning", hour: 11, daypart: morning, vague: true}
  - {time: "late [in the] afternoon", hour: 4, daypart: afternoon, vague: true}
  - {time: after lunch, hour: 1, half_day: pm, vague: true}
  - {time: before lunch, hour: 11, half_day: am, vague: true}
  - {time: (teatime|tea time), hour: 5, half_day: pm, vague: true}
  - {time: (dinnertime|dinner time|supper time), hour: 7, half_day: pm, vague: true}
  - {time: after work, hour: 5, half_day: pm, vague: true}
  - {time: "1º thing !(i|is|you|we|to)", hour: 6, half_day: am, vague: true, unless_after: [the]}
  - {time: "<early> ($|,|please)", hour: 6, half_day: am, vague: true, sure: false, unless_after: [too]}
  - {time: "<late> ($|,|please)", hour: 8, half_day: pm, vague: true, sure: false, unless_after: [too]}
  - {time: "[12] midnight", hour: 12, half_day: am}
  - {time: "half past (noon|midday)", hour: 12, half_day: pm, offset: 30}
  - {time: half past midnight, hour: 12, half_day: am, offset: 30}
  - time: "in {roughly} {hours_ahead} (hours|hour) [[and] {minutes_ahead} {minutes}]"
  - time: "(in {roughly} {minutes_ahead} {minutes}|{minutes_ahead} {minutes} from now)"
  - time: "{hours_ahead} (hours|hour) from now"
  - {time: "(in {roughly} an hour|an hour from now)", hours_ahead: 1}
  - {time: "in {roughly} [a] half [an] hour", minutes_ahead: 30}
  - {time: "in [a] quarter of an hour", minutes_ahead: 15}
  - {time: in an hour and a half, minutes_ahead: 90}
  - {time: "in {hours_ahead} and a half hours", minutes_ahead: 30}
  - {time: in a couple of hours, hours_ahead: 2}
  - {time: "(right now|right away|straight away|immediately|as soon as possible|asap)", minutes_ahead: 0}
  - {time: <now> (from|to), minutes_ahead: 0}
  - {time: (leave|leaving|go|going|depart|departing|travel|runs) <now>, minutes_ahead: 0}
  - {time: now, minutes_ahead: 0, sure: false}

  - daypart: "[in the|at] [early|late] {daypart}"

  # Numbers. `people` are heads to count, and a `companion` counts only as one of a list.
  - {number: "a (couple|pair) [of]", count: 2, sure: false}
  - {number: a dozen, count: 12, sure: false}
  - {number: half a dozen, count: 6, sure: false}
  - people: "<{count}> [total] ({people}|{kinds_of_people})"
  - people: "{people} [i want|coming] (is|to|will be) <{count}> {pause}"
  - people: (us|seat|seats|accommodate) <{count}> {pause}
  - people: (party|group|gang|family|table|total|booking|reservation) of <{count}> !{unit}
  - people: "<{count}> ([in] total|altogether|in all|top|seater) {pause}"
  - people: "<{count}> ((is|are|will be) (coming|joining|attending)|will (come|attend))"
  - people: "<{count}> is the (number|amount) of {people}"
  - people: "(party|group) size [is|to|will be] [now] <{count}>"
  - people: "(we are|there are|there will be|we will be|well be) <{count}> {pause}"
  - {people: "(just|only) [for|be|going to be] (me|myself) !(and|, my)", count: 1}
  - {people: "(table|seat|ticket) for <myself> ($|at|on|please)", count: 1}
  - {people: (by myself|on my own|alone|solo), count: 1}
  - {people: "(both of us|a couple of (people|us))", count: 2}
  - {companion: (me|myself), count: 1}
  - {companion: "and <i> !(want|need|would|am|have|will|was|can|d)", count: 1}
  - {companion: "my [{count}] ({companion}|{kinds_of_people}) and <i>", count: 1}
  - {companion: "(my|our|his|her|their|a|an|the) [best|little|good|lady] {companion}", count: 1}
  - {companion: "(and|,) <{companion}>", count: 1}
  - {companion: "(my|our|his|her) (parents|grandparents)", count: 2}
  - {companion: "((my|our|his|her) {count}|{count} of my) {kinds_of_people}"}
  - {companion: "(and|plus) <{count}> (more|other)"}

list_links: [and, plus, with, "&"]  # "two adults and a child"
