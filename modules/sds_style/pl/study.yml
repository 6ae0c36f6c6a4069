# A study of how the system chooses its style. See ../en/study.yml.
version: 1
domain: trains
language: pl
seed: 1
turns: 30

# Replace this with the wording that your ethics board has approved.
consent: |
  Zapraszamy do krótkiej rozmowy z komputerem, a następnie do jej oceny.
  Treść rozmowy i oceny są przechowywane na tym komputerze do celów badawczych,
  pod numerem i bez nazwiska. Dźwięk nie jest nagrywany. Prosimy nie podawać danych osobowych.
  W każdej chwili można zrezygnować i usunąć swoje dane, podając badaczowi swój numer.

instructions: |
  Proszę zapytać o pociąg z Bremy do Monachium, a potem o podróż powrotną. Proszę mówić tak jak zwykle.

conditions:
  fixed: {style: fixed, elaborateness: 2, indirectness: 1}
  adaptive: {style: adaptive}
  mimic: {style: mimic}
  random: {style: random}

questionnaire:
  satisfaction: {text: Rozmowa była zadowalająca., low: zdecydowanie nie, high: zdecydowanie tak}
  clarity: {text: "Zawsze było jasne, o co chodzi systemowi.", low: zdecydowanie nie, high: zdecydowanie tak}
  amount: {text: "Ile mówił system?", low: o wiele za mało, high: o wiele za dużo}
