# What the simulated users of `sds eval adaptation` say in `care`. Model-written.
manners:
  terse:
    requests: [I sleep badly., Advice on exercise., I'm lonely., My skin is dry., I eat too little.]
    denials: [No., Nope., No.]
    answers: [Most days., A few weeks., Not much.]
  plain:
    requests:
      - I haven't been sleeping very well for a while now.
      - I would like some advice about getting more exercise, please.
      - I have been feeling quite lonely in the evenings lately.
      - My skin has been very dry and itchy this winter.
      - I haven't had much of an appetite at mealtimes recently.
    denials: ["No, I haven't.", "No, not at all.", "No, nothing like that."]
    answers:
      - It has been much the same for a few weeks now.
      - There is not very much to tell you about that.
  chatty:
    requests:
      - I sleep badly, and it all began when the people next door got that puppy, a lovely little thing with enormous ears.
      - Give me some advice on exercise, because my granddaughter is getting married in June and I mean to dance at the wedding.
      - I'm lonely since my friend Pat moved to the coast, we used to have coffee every Tuesday and do the crossword together.
      - My skin is dry and itchy, it's the same every winter once the heating goes on, and my mother had just the same trouble.
      - I have no appetite, and I used to love my food, I cooked a roast for eight every Sunday for thirty years.
    denials:
      - No, nothing like that, and I would have noticed, because I keep a little diary by the bed.
      - No, not at all, my daughter asked me the very same thing when she rang on Sunday.
    answers:
      - It's been the same for a few weeks, I remember because it started just after the church fair.
      - Not a lot, and my neighbour, who was a nurse for forty years, keeps telling me off about it.
  hinting:
    requests:
      - I suppose I might not be sleeping quite as well as I could.
      - I was just wondering if a little exercise might not do me good.
      - It would be nice not to be quite so lonely, I suppose.
      - My skin seems to be a bit on the dry side, perhaps.
      - I don't seem to have quite the appetite that I used to.
    denials: ["No, I wouldn't really say so.", "No, I don't suppose so."]
    answers:
      - Oh, a little while now, I dare say.
      - Perhaps not all that it might be, I suppose.

# What they say to a reply that is one level from their liking, or two.
complaints:
  too_long:
    near: [A bit shorter would be fine., Not quite so much detail., Please keep things short.]
    far: [Keep the answers short., You say far too much., Much less detail please.]
  too_short:
    near: [A little more detail please., Can you tell me a bit more?, Do tell me more.]
    far: [Please tell me more about it., I want more detail than that., Give me the full details.]
  too_vague:
    near: [What do you mean by that?, "Sorry, I don't follow you.", What is that supposed to mean?]
    far: [What exactly do you mean?, Tell it to me straight., Please just be direct with me.]
  too_blunt:
    near: [Could you be a bit gentler?, That's a little blunt., Please put it more kindly.]
    far: [Please be gentle with me., There's no need to be so blunt., That sounded harsh.]
