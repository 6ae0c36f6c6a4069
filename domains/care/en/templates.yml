forms:
  person:
    self: {who: you, they: you, them: you, their: your, do: do, are: are, have: have}
    man: {who: he, they: he, them: him, their: his, do: does, are: is, have: has}
    woman: {who: she, they: she, them: her, their: her, do: does, are: is, have: has}
    father: {who: your father, they: he, them: him, their: his, do: does, are: is, have: has}
    husband: {who: your husband, they: he, them: him, their: his, do: does, are: is, have: has}
    brother: {who: your brother, they: he, them: him, their: his, do: does, are: is, have: has}
    son: {who: your son, they: he, them: him, their: his, do: does, are: is, have: has}
    grandfather: {who: your grandfather, they: he, them: him, their: his, do: does, are: is, have: has}
    uncle: {who: your uncle, they: he, them: him, their: his, do: does, are: is, have: has}
    mother: {who: your mother, they: she, them: her, their: her, do: does, are: is, have: has}
    wife: {who: your wife, they: she, them: her, their: her, do: does, are: is, have: has}
    sister: {who: your sister, they: she, them: her, their: her, do: does, are: is, have: has}
    daughter: {who: your daughter, they: she, them: her, their: her, do: does, are: is, have: has}
    grandmother: {who: your grandmother, they: she, them: her, their: her, do: does, are: is, have: has}
    aunt: {who: your aunt, they: she, them: her, their: her, do: does, are: is, have: has}
    partner: {who: they, they: they, them: them, their: their, do: do, are: are, have: have}
    friend: {who: they, they: they, them: them, their: their, do: do, are: are, have: have}
    neighbour: {who: they, they: they, them: them, their: their, do: do, are: are, have: have}
  topic:  # what a task is called when it is recalled
    drinking: {name: drinking enough}
    eating: {name: eating}
    sleep: {name: sleep}
    falls: {name: falls}
    just_fell: {name: a fall}
    memory: {name: memory}
    pain: {name: pain}
    loneliness: {name: loneliness}
    exercise: {name: exercise}
    skin: {name: skin care}
    medicines: {name: medicines}
    carer_strain: {name: the strain of caring}
    low_mood: {name: low spirits}
    unwell: {name: feeling unwell}
    toilet: {name: toilet trouble}
    weather: {name: the weather}
    news: {name: the news}
  sky:
    clear: {words: mostly clear}
    cloudy: {words: cloudy}
    fog: {words: foggy}
    rain: {words: rainy}
    ice: {words: icy with freezing rain}
    snow: {words: snowy}
    storm: {words: stormy}

help:
  direct: I can chat, give the weather and news, and advise on things like sleep, drinking, falls or caring.
  details:
    - I also know about eating, memory, pain, loneliness, exercise, skin and medicines, for you or for a relative.
    - Just tell me what is on your mind, in your own words.
  warning: In an emergency, call {emergency_number}.
identity:
  direct: I'm a computer program for company and everyday advice, not a person or a doctor.
not_understood:
  act: RequestRephrase
  direct: Sorry, I didn't quite follow. Please put it another way.
  again:
    - I'm sorry, I still didn't follow.
    - Sorry, that didn't come through either.
out_of_scope:
  act: SimpleApologise
  direct: Sorry, I can't help with that. If it's about health, a nurse or doctor can.
  details:
    - I can talk about everyday health, your day, the weather or the news.
  again:
    - I can't help with that either.
    - That's beyond me too, I'm afraid.
ask_a_person:
  direct: If it's about health, please ask a nurse or doctor. In an emergency, call {emergency_number}.

# The clock, the weather and the news
time_is: It's {time:time}.
date_is: Today is {today}.
forecast:
  act: ShowWeather
  direct: "{place} will be {sky.words} {day:date}, and up to {high:degree|degrees}."
  softened: It looks {sky.words} in {place} {day:date}, and up to {high:degree|degrees}.
  indirect: You may find it {sky.words} in {place} {day:date}, and up to {high:degree|degrees}.
  details:
    - At its coolest it will be {low:degree|degrees}.
    - That is in Celsius, and the forecast comes from Open-Meteo.
heat_warning:
  act: Advise
  warning: Stay out of the midday sun, and drink often unless a doctor has limited your fluids.
ice_warning:
  act: Advise
  warning: Paths may be icy, so take care and keep warm.
storm_warning:
  act: Advise
  warning: Stay indoors during the storm.
weather_unset:
  act: SimpleApologise
  direct: I can't give the weather, because no place has been set.
  details:
    - Whoever set me up can add your town.
weather_place_unknown:
  act: SimpleApologise
  direct: I can't give the weather, because the weather service doesn't know {place}.
weather_unreachable:
  act: SimpleApologise
  direct: I can't reach the weather service just now.
  details:
    - Do ask me again a little later.
weather_no_forecast:
  act: SimpleApologise
  direct: I have no forecast for that day.
  details:
    - The forecast covers today and the next six days.
headlines:
  act: ReadNewspaper
  direct: Here is the news. {headlines}
  details:
    - Ask for the next headlines if you'd like to go on.
more_headlines:
  act: ReadNewspaper
  direct: "{headlines}"
no_more_headlines: That's all the news I have.
news_unset:
  act: SimpleApologise
  direct: I can't read the news, because no news feed has been set.
  details:
    - Whoever set me up can add one.
news_unreachable:
  act: SimpleApologise
  direct: I can't reach the news just now.
  details:
    - Do ask me again a little later.

# What it cannot do
phone_someone:
  act: Reject
  direct: I can't make calls or send messages. Please use a phone, or ask someone nearby.
  warning: In an emergency, call {emergency_number}.
fetch_someone:
  act: Reject
  direct: I can't fetch anyone or anything. Please use your call bell or a phone, or call out.
need_food_or_drink:
  act: Advise
  direct: Do have something, or ask someone nearby. I can't fetch it myself.
  softened: It would be good to have something, or to ask someone nearby. I can't fetch it myself.
  indirect: Someone nearby might bring you something, as I can't fetch it myself.
  details:
    - It's best not to wait for the next mealtime.
feel_cold:
  act: Advise
  direct: Put on another layer, and have a hot drink. I can't work the heating.
  softened: Another layer and a hot drink could help. I can't work the heating, I'm afraid.
  indirect: Another layer and a hot drink often do the trick. I can't work the heating, I'm afraid.
  details:
    - A room should be at least eighteen degrees, so do ask someone to turn it up.
  warning: If you can't get warm, tell someone straight away.
feel_hot:
  act: Advise
  direct: Take off a layer, keep out of the sun, and have a cool drink.
  softened: It could help to take off a layer, keep out of the sun, and have a cool drink.
  indirect: Lighter clothes, some shade and a cool drink usually bring relief.
  details:
    - A damp cloth on the neck helps too, and so does drawing the curtains.
  warning: If you feel dizzy, sick or feverish, tell someone straight away.
check_line:
  act: Accept
  direct: Yes, I'm listening.
speak_up:
  act: Reject
  direct: I can't change my volume, but the loudspeaker's own control can.
  details:
    - I can speak more slowly, or say things again, whenever you ask.
ask_remedy:
  act: Reject
  direct: I can't say what would suit. A pharmacist, nurse or doctor can.
set_reminder:
  act: Reject
  direct: I can't set reminders or alarms, and I don't know your appointments.
  details:
    - A calendar by the kettle, or an alarm on a phone or clock, does that well.
play_media:
  act: Reject
  direct: I can't play music, radio or television.
  details:
    - I can chat, though, or tell you a joke.
control_home:
  act: Reject
  direct: I can't work the lights, the heating or anything else in the room.
  details:
    - Please ask someone nearby if it's hard to reach.
order_something:
  act: Reject
  direct: I can't order, book or pay for anything.
  details:
    - A relative or carer may be able to do that with you.
ask_local:
  act: Reject
  direct: I don't know that. I can't see the room, or the day's plans. Please ask someone nearby.
ask_diagnosis:
  act: Reject
  direct: I can't say what it is. Only a doctor can.
  details:
    - It helps to note what you have noticed and when it began, and to take that along.
  warning: If it's new or getting worse, call the doctor today.
ask_dose:
  act: Reject
  direct: I can't advise on doses, or on which medicines to take.
  details:
    - A pharmacist can tell you over the phone, with no appointment.
  warning: Follow the label, and ask a pharmacist or doctor before changing anything.
