# A companion for an older person and their carer. See docs/care.md.
version: 1

settings:
  name: ""       # what to call the user
  place: ""      # for the weather: "Leeds", or "Perth, Australia"
  news_feed: ""  # the address of an RSS or Atom feed
  geocoding_url: https://geocoding-api.open-meteo.com/v1/search
  forecast_url: https://api.open-meteo.com/v1/forecast

slots:
  person:  # whom the advice is for
    values: [self, father, mother, husband, wife, brother, sister, son, daughter, grandfather,
             grandmother, uncle, aunt, partner, friend, neighbour, man, woman]
    default: self
    keep: true
    confirm: never
  name: {type: text, keep: true, confirm: never}
  date: {type: date, min: today, confirm: never}

  # Answers to follow-up questions. Each question is put so that yes is the worrying answer.
  reason: &words {type: text, confirm: never}
  daily_drinks: *words
  daily_meals: *words
  nights: *words
  lapses: *words
  pain_site: *words
  how_long: *words
  activity: *words
  hardest_part: *words
  medicine_trouble: *words
  pressure: *words  # not asked, but noticed
  lasting: {type: yes_no, confirm: never}  # not asked, but read from `how_long`
  dry_skin: &yes_no {type: yes_no, symptom: true, confirm: never}
  dry_mouth: *yes_no
  confused: *yes_no
  losing_weight: *yes_no
  coughs_at_meals: *yes_no
  fallen_lately: *yes_no
  dizzy: *yes_no
  injured: *yes_no
  still_down: *yes_no
  sudden_confusion: *yes_no
  severe_pain: *yes_no
  days_alone: *yes_no
  unwell_on_effort: *yes_no
  sore_skin: *yes_no
  side_effects: *yes_no
  near_breaking: *yes_no
  dark_thoughts: *yes_no
  feverish: *yes_no
  toilet_trouble: *yes_no

tasks:
  # Company
  opening:
    - do: greet
    - say: how_are_you
  greet:
    act: SimpleGreet
    steps:
      - do: greet_back
  goodbye:
    act: SimpleBye
    steps:
      - do: take_leave
  acknowledge:
    act: Acknowledge
    steps:
      - do: carry_on
  listen:
    - do: listen
  tell_name:
    - do: learn_name
    - ask: name
    - do: welcome_by_name
  # Remarks, which are taken for answers while a question is open
  feel_good: {act: Declare, steps: [do: share_relief]}
  feel_so_so: {act: Declare, steps: [say: feel_so_so]}
  tell_day: {act: Declare, steps: [do: hear_of_the_day]}
  tell_plans: {act: Declare, steps: [say: tell_plans]}
  no_plans: {act: Declare, steps: [say: no_plans]}
  reminisce: {act: Declare, steps: [say: reminisce]}
  talk_of_family: {act: Declare, steps: [say: talk_of_family]}
  weather_talk: {act: Declare, steps: [say: weather_talk]}
  feel_bored: {act: Declare, steps: [say: feel_bored]}
  feel_tired: {act: Declare, steps: [say: feel_tired]}
  let_down: {act: Declare, steps: [say: let_down]}
  feel_cross: {act: Declare, steps: [say: feel_cross]}
  good_news: {act: Declare, steps: [do: share_joy]}
  compliment: {act: Declare, steps: [say: compliment]}
  leave_alone: {act: Reject, steps: [say: leave_alone]}  # which drops an open question

  feel_sad:
    - do: settle_person
    - {start: low_mood, unless: {person: self}}
    - ask: reason
    - say: console
    - say: cheer_up
  grieving:
    - do: console_grief
  feel_hot_or_cold:
    - do: advise_on_warmth
  feel_anxious:
    - do: settle_person
    - say: calm
  scam:
    - do: warn_of_scam
  washing: [say: washing]
  senses: [say: senses]
  missed_dose: [say: missed_dose]
  bad_news: [say: bad_news]
  mistreated:
    - say: mistreated
  ask_own_name:
    - do: recall_name
  worried_about:
    takes: person
    steps:
      - do: settle_person
      - say: what_worries_you

  # Advice. The templates of a topic are named after its task: see advice.py.
  drinking:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: daily_drinks
      - ask: dry_skin
      - ask: dry_mouth
      - {ask: confused, if: {dry_skin: yes}}
      - {ask: confused, if: {dry_mouth: yes}}
      - {say: emergency_other, if: {confused: yes}}
      - {say: drinking_warning, if: confused}
      - say: drinking_advice
  eating:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: daily_meals
      - do: note_answers
      - ask: losing_weight
      - ask: coughs_at_meals
      - {say: swallowing_warning, if: {coughs_at_meals: yes}}
      - {say: weight_warning, if: {losing_weight: yes}}
      - {say: swallowing_caveat, if: {coughs_at_meals: middle}}
      - say: eating_advice
  sleep:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: nights
      - do: note_answers
      - ask: how_long
      - do: note_answers
      - say: sleep_advice
      - {say: sleep_doctor, unless: {lasting: no}}
  falls:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: fallen_lately
      - ask: dizzy
      - say: falls_advice
      - {say: fallen_warning, if: {fallen_lately: [yes, middle]}}
      - {say: dizzy_warning, if: {dizzy: yes}}
  just_fell:
    takes: person
    steps:
      - do: settle_person
      - do: note_answers
      - ask: injured
      - {say: emergency_fall, if: {injured: yes}}
      - do: note_answers
      - ask: still_down
      - {say: emergency_fall, if: {still_down: [yes, middle]}}
      - {say: falls_doctor, if: {injured: middle}}
      - say: after_a_fall
  memory:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: sudden_confusion
      - {say: emergency_other, if: {sudden_confusion: yes}}
      - ask: lapses
      - say: memory_advice
      - {say: confusion_warning, if: {sudden_confusion: middle}}
  pain:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: pain_site
      - ask: severe_pain
      - {say: emergency_other, if: {severe_pain: yes}}
      - do: note_answers
      - ask: how_long
      - do: note_answers
      - say: pain_advice
      - {say: lasting_pain_warning, unless: {lasting: no}}
      - {say: pain_doctor, if: {severe_pain: middle}}
  loneliness:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: days_alone
      - say: loneliness_advice
      - {say: befriending, if: {days_alone: yes}}
  exercise:
    takes: person
    steps:
      - do: take_up_topic
      - ask: activity
      - ask: unwell_on_effort
      - {say: effort_warning, if: {unwell_on_effort: yes}}
      - {say: exercise_advice, unless: {unwell_on_effort: yes}}
  skin:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: sore_skin
      - {say: skin_doctor, if: {sore_skin: [yes, middle]}}
      - {say: skin_tip_1, if: pressure}
      - say: skin_advice
  medicines:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: medicine_trouble
      - do: note_answers
      - ask: side_effects
      - {say: side_effects_warning, if: {side_effects: yes}}
      - say: medicines_advice
  carer_strain:
    - do: settle_cared_for
    - ask: hardest_part
    - ask: near_breaking
    - {say: breaking_warning, if: {near_breaking: [yes, middle]}}
    - say: carer_strain_advice
  low_mood:
    takes: person
    steps:
      - do: take_up_topic
      - ask: dark_thoughts
      - {say: emergency_suicide, if: {dark_thoughts: yes}}
      - say: low_mood_advice
      - {say: dark_thoughts_warning, if: {dark_thoughts: middle}}
  unwell:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: confused
      - {say: emergency_other, if: {confused: yes}}
      - ask: feverish
      - {say: fever_warning, if: {feverish: [yes, middle]}}
      - {say: dizzy_warning, if: {dizzy: yes}}
      - say: unwell_advice
  toilet:
    takes: person
    steps:
      - do: take_up_topic
      - do: note_answers
      - ask: toilet_trouble
      - {say: toilet_warning, if: {toilet_trouble: [yes, middle]}}
      - say: toilet_advice

  # Follow-ups to any advice
  ask_signs:
    after: &topics [drinking, eating, sleep, falls, just_fell, memory, pain, loneliness, exercise,
                    skin, medicines, carer_strain, low_mood, unwell, toilet]
    act: Request
    steps:
      - do: tell_signs
  ask_why:
    after: *topics
    act: Request
    steps:
      - do: tell_why
  ask_doctor:
    after: [drinking, eating, sleep, falls, just_fell, memory, pain, loneliness, exercise, skin,
            medicines, carer_strain, low_mood, unwell, toilet, scam, mistreated]
    act: Request
    steps:
      - do: tell_when_to_see_a_doctor
  ask_tip:
    after: [drinking, eating, sleep, falls, just_fell, memory, pain, loneliness, exercise, skin,
            medicines, carer_strain, low_mood, unwell, toilet, scam, mistreated, washing, senses,
            missed_dose, feel_hot_or_cold, feel_bored, feel_sad, feel_anxious, feel_cross, let_down,
            bad_news, grieving]
    steps:
      - do: give_tip
  ask_remedy:
    after: *topics
    act: Request
    steps:
      - say: ask_remedy
  how_much_to_drink:
    act: Request
    steps:
      - do: settle_person
      - say: drinking_advice

  # The world outside
  weather:
    act: RequestWeather
    takes: date
    steps:
      - do: tell_weather
  news:
    act: RequestNewspaper
    steps:
      - do: read_news
  more_news:
    after: news
    act: RequestNewspaper
    steps:
      - do: read_more_news
  ask_time: {act: Request, steps: [do: read_clock, say: time_is]}
  ask_date: {act: Request, steps: [do: read_clock, say: date_is]}

  # What it cannot do. A statement has to be very like one of these to be taken for it.
  set_reminder: {act: Request, steps: [say: set_reminder]}
  phone_someone: {act: Request, steps: [say: phone_someone]}
