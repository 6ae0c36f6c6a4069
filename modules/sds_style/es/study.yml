# A study of how the system chooses its style. Run it with `sds study run THIS-FILE`.
version: 1
domain: trains
language: es
seed: 1
turns: 30

# Replace this with the wording that your ethics board has approved.
consent: |
  Le invitamos a mantener una breve conversación con un ordenador y a valorarla después.
  Las palabras de la conversación y sus valoraciones se guardan en este ordenador con fines de
  investigación, con un número y sin su nombre. No se graba sonido. Por favor, no dé datos personales.
  Puede dejarlo cuando quiera, y pedir que se borren sus datos dando su número a quien dirige el estudio.

instructions: |
  Busque un tren de Bremen a Múnich para mañana, y después la vuelta. Hable como lo haría normalmente.

conditions:
  fixed: {style: fixed, elaborateness: 2, indirectness: 1}
  adaptive: {style: adaptive}
  mimic: {style: mimic}
  random: {style: random}

questionnaire:
  satisfaction: {text: La conversación me ha resultado satisfactoria., low: totalmente en desacuerdo, high: totalmente de acuerdo}
  clarity: {text: Siempre he sabido qué quería decir el sistema., low: totalmente en desacuerdo, high: totalmente de acuerdo}
  amount: {text: "¿Cuánto ha hablado el sistema?", low: demasiado poco, high: demasiado}
