# More ways to answer the follow-up questions, which ask how often something happens.
weak_yes:
  - (just|only|) (once|twice|once or twice|a few times|several times|two or three times|a couple of times)
  - (all the time|most days|every day|now and then|now and again|at times|occasionally|usually|mostly)
  - (very|terribly|a lot|slightly|rather|quite a bit|a little bit)
middle:
  - (I've|I have|I) never (looked|checked|noticed|asked|paid attention|thought about)
  - (I haven't|I have not|I didn't|I don't) (looked|checked|noticed|notice|asked|paid attention)
