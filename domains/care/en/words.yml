# More ways to answer the follow-up questions, which ask how often something happens.
weak_yes:
  - (just|only|) (once|twice|once or twice|a few times|several times|two or three times|a couple of times)
  - (all the time|most days|every day|now and then|now and again|at times|occasionally|usually|mostly)
  - (very|terribly|a lot|slightly|rather|quite a bit|a little bit)
middle:
  - (I've|I have|I) never (looked|checked|noticed|asked|paid attention|thought about)
  - (I haven't|I have not|I didn't|I don't) (looked|checked|noticed|notice|asked|paid attention)
hesitations: [nurse, doctor]  # as it is addressed

# Answers with no yes or no in them. None is a yes that would raise the alarm: that must be said.
implied_values:
  sudden_confusion:
    no:
      - (gradual|gradually|slowly|bit by bit|little by little|crept|creeping|over time)
      - (weeks|months|years|ages|a long time|a while|a year|the last year|a fortnight)
  severe_pain:
    no:
      - (weeks|months|years|ages|a long time|a fortnight|gradual|gradually|always had)
      - (dull|mild|nagging|niggle|niggling|bearable|comes and goes|on and off|just an ache|just a twinge)
  confused:
    no: ["(is|seems|he's|she's|I'm) (quite|) (himself|herself|myself|alert|bright|sharp|with it)", clear headed]
  injured:
    no: ["(just|only) (my|his|her) (pride|dignity)", not a scratch, no harm done]
  fallen_lately:
    yes: [fell, tumble, tumbles, tripped, slipped, went over, "(a|one|two|three|several) (fall|falls)"]
    no: [touch wood, nearly, almost, near miss]
  dizzy:
    yes: [dizzy, giddy, light headed, woozy, spins, swims, "(get|stand|getting|standing) up (too|quickly)"]
  losing_weight:
    yes: [loose, looser, baggy, thinner, hanging off, skin and bone, a stone, pounds, kilos]
    no: ["(put|putting) (it|weight|) on", gained, the same, steady]
  coughs_at_meals:
    yes: [coughs, coughing, splutters, spluttering, sticks, the wrong way]
  days_alone:
    yes: ["(don't|never) (see|speak to|talk to) (a soul|anyone|anybody)", nobody, no one, for days, all week, "(once|twice) a (week|month|fortnight)", "(days|weeks) (can|) go by"]
    no: ["(pops|pop|calls|comes|come|drops) (in|round|by) (every day|daily|most days)"]
  sore_skin:
    yes: [weeping, oozing, raw, bleeds, cracked, open]
    no: ["(just|only) (dry|itchy|flaky)"]
  side_effects:
    yes: ["(make|makes) (me|him|her)", dizzy, drowsy, sleepy, queasy, sick]
  near_breaking:
    yes: [cry, crying, tears, "(can't|cannot) (cope|take)", my tether, wits end, had enough]
    no: [I manage, I cope, I'm managing, I'm coping]
  feverish:
    yes: [temperature, fever, feverish, shivery, been sick, throwing up, the runs, diarrhoea]
  toilet_trouble:
    yes: [sting, stings, stinging, burns, burning, hurts, blood, painful]
