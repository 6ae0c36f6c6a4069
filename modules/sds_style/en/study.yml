# A study of how the system chooses its style. Run it with `sds study run THIS-FILE`.
version: 1
domain: coffee
seed: 1    # fixes who gets which condition
turns: 30  # the most that a participant may take

# Replace this with the wording that your ethics board has approved.
consent: |
  You are invited to hold a short conversation with a computer and then rate it.
  The words of the conversation and your ratings are kept on this computer for research,
  under a number and without your name. No sound is recorded. Please give no personal details.
  You may stop at any time, and have your data deleted by giving the researcher your number.

instructions: |
  Order a drink for yourself, then a different one for a friend. Talk as you normally would.

# The others are compared with the first.
conditions:
  fixed: {style: fixed, elaborateness: 2, indirectness: 1}
  adaptive: {style: adaptive}
  mimic: {style: mimic}
  random: {style: random}

questionnaire:
  satisfaction: {text: I was satisfied with the conversation.}
  clarity: {text: I always knew what the system meant.}
  amount: {text: "How much did the system say?", low: far too little, high: far too much}
