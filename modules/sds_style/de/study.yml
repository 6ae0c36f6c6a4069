# A study of how the system chooses its style. Run it with `sds study run THIS-FILE`.
version: 1
domain: trains
language: de
seed: 1
turns: 30

# Replace this with the wording that your ethics board has approved.
consent: |
  Wir laden Sie ein, ein kurzes Gespräch mit einem Computer zu führen und es danach zu bewerten.
  Der Wortlaut und Ihre Bewertungen werden für die Forschung auf diesem Computer gespeichert,
  unter einer Nummer und ohne Ihren Namen. Ton wird nicht aufgenommen. Bitte nennen Sie keine
  persönlichen Daten. Sie können jederzeit aufhören und Ihre Daten löschen lassen, indem Sie der
  Studienleitung Ihre Nummer nennen.

instructions: |
  Fragen Sie nach einem Zug von Bremen nach München und dann nach der Rückfahrt. Sprechen Sie wie sonst auch.

conditions:
  fixed: {style: fixed, elaborateness: 2, indirectness: 1}
  adaptive: {style: adaptive}
  mimic: {style: mimic}
  random: {style: random}

questionnaire:
  satisfaction: {text: Ich war mit dem Gespräch zufrieden., low: stimme gar nicht zu, high: stimme voll zu}
  clarity: {text: "Ich wusste immer, was das System meinte.", low: stimme gar nicht zu, high: stimme voll zu}
  amount: {text: "Wie viel hat das System gesagt?", low: viel zu wenig, high: viel zu viel}
