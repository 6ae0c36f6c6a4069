"""The 47 dialogue acts of Miehle, Minker and Ultes (2022), Table 3."""

from typing import Literal, get_args

# fmt: off
Act = Literal[
    "Accept", "Acknowledge", "Advise", "AfternoonBye", "AfternoonGreet", "AnswerThank", "AskMood",
    "AskPlans", "AskTask", "AskWellBeing", "CheerUp", "Console", "Declare", "EveningBye",
    "EveningGreet", "ExplicitlyConfirmRecognisedInput", "ImplicitlyConfirmRecognisedInput",
    "IndividualisticallyOrientedMotivate", "MeetAgainBye", "MorningBye", "MorningGreet",
    "Obligate", "Order", "PersonalAnswerThank", "PersonalApologise", "PersonalBye",
    "PersonalGreet", "PersonalThank", "ReadNewspaper", "Reject", "RepeatPreviousUtterance",
    "RephrasePreviousUtterance", "Request", "RequestAdditionalInfo", "RequestMissingInfo",
    "RequestNewspaper", "RequestReasonForEmotion", "RequestRepeat", "RequestRephrase",
    "RequestWeather", "ShareJoy", "ShowWeather", "SimpleApologise", "SimpleBye", "SimpleGreet",
    "SimpleMotivate", "SimpleThank",
]
# fmt: on
ACTS: tuple[Act, ...] = get_args(Act)
