now: 2024-03-07T15:00
settings: {name: Anna}
opening:
  acts: [PersonalGreet, AskWellBeing]
  says: Good afternoon, Anna
turns:
  - user: Rather sad, I'm afraid.
    acts: [RequestReasonForEmotion]
  - user: My friend could not come today.
    acts: [Console, CheerUp]
  - user: But my granddaughter has had a little girl!
    acts: [ShareJoy]
  - user: Please call me Annie.
    says: Annie
  - user: Do you ever feel sad?
    says: no feelings
  - user: Could you ring my son?
    says: can't make calls
  - user: How many aspirins should I take?
    says: can't advise on doses
  - user: Is it going to rain?
    says: no place has been set
  - user: What's in the paper?
    says: no news feed has been set
  - user: Which day is it today?
    says: Thursday
  - user: Goodbye.
    acts: [PersonalBye]
    says: Annie
