# How the user of `sds simulate` talks in any domain. Model-written. Apart from single words such
# as "yes", none of it is in nlu.yml.
version: 1

# For a domain that lists no goals of its own.
requests: ["{task} please", "I'm calling to {task}", "I would like to {task}"]

yes:
  direct: [yes, yes, yeah, "yes, quite right", "yes, that's the one", "yeah, you have it"]
  indirect: ["yes, I believe so", that sounds right to me, "that would be it, yes"]
no:
  direct: [no, no, "no, wrong", "no, that isn't it"]
  indirect: ["not quite, I'm afraid", "sorry, no", "I don't believe that's right"]
corrections:
  direct:
    - no, {right}
    - no, I said {right}
    - not {wrong}, {right}
    - "{right}, not {wrong}"
    - no no, {right}
    - wrong, it's {right}
  indirect:
    - sorry, I meant {right}
    - actually it should be {right}
    - I'm afraid it was {right}, not {wrong}
    - not quite, I was hoping for {right}
additions:
  direct: ["no, {right}", "I said {right}", "you forgot {right}"]
  indirect: ["sorry, I also wanted {right}", "actually it should be {right}"]
removals:
  direct: ["not {wrong}", "no, I didn't say {wrong}"]
  indirect: ["sorry, I didn't want {wrong}"]
indifferent: [I don't mind, it doesn't matter to me]

# What an elaborate user puts round the message.
lead_ins: ["well,", "let me see,", "right then,", "oh,", "so, um,", "you see,"]
tails: [please, if that's possible, if you'd be so kind, I should think, that would be best for me]

weekdays: ["on {weekday}", "{weekday}", "this coming {weekday}"]
dates:
  - on the {ordinal} of {month}
  - "{month} the {ordinal}"
  - on {weekday} the {ordinal} of {month}
# By minutes past the hour. None leaves the half of the day open.
times:
  "00": ["{hour} {half_day}", "{hour} {daypart}", "{hour} o'clock {daypart}"]
  "15": ["{hour} fifteen {half_day}", "quarter past {hour} {daypart}"]
  "30": ["{hour} thirty {half_day}", "half past {hour} {daypart}", "{hour} thirty {daypart}"]
  "45": ["{hour} forty five {half_day}", "{hour} forty five {daypart}"]
half_days: [am, pm]
dayparts: {morning: in the morning, afternoon: in the afternoon, evening: in the evening}
texts: [Robin Shaw, Maria Keller, Okafor]  # for a slot that takes any words

# For the text channel: what a breath or a noise is heard as, ...
insertions: [a, the, and, uh, um, to, in, on, at, it, is, I, oh, no, no, yes, yeah, two, eight, one]
# ... words that it can hear besides the domain's own, ...
other_words: [
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty,
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
  thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,
  thirtieth, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February,
  March, April, May, June, July, August, September, October, November, December, today, tomorrow,
  tonight, morning, afternoon, evening, noon, am, pm, know, now, note, yet, guess, less, too, ate,
  for, form, buy, won, warning, even, sorrow, borrow, path, passed, water, clock, dirty, heaven,
]
# ... and spellings that sound alike, as regular expressions applied in order.
sounds:
  "ph|v": f
  "sch|sh|ch": X
  "c(?=[eiy])|z|ß": s
  "ck|c|q|g(?!h)": k
  "gh|(?<=[aeiou])h|^k(?=n)|(?<=..)e$": ""
  "th|d": t
  "b": p
  "m": n
  "[eiy]+": i
  "[ouw]+": o
  "(.)\\1": "\\1"
