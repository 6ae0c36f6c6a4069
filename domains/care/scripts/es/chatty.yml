# The same task as terse.yml, in many words.
language: es
now: 2024-03-07T09:00
turns:
  - user: Pues, si le digo la verdad, últimamente no duermo nada bien, y quería saber si tiene usted algún consejo para mí, porque así los días se me hacen larguísimos.
    intent: sleep
    asks: [nights]
  - user: Suelo acostarme sobre las diez, después de las noticias, y leo un ratito, pero luego me despierto una y otra vez, y muchas noches oigo a los pájaros antes de volver a dormirme.
    asks: [how_long]
  - user: Empezó justo después de que mi hermana viniera a pasar el invierno con nosotros, así que hará ya unos dos meses, o puede que un poquito más.
    acts: [Advise]
    says: [horarios fijos, luz de la mañana, consulte al médico]
  - user: Muchísimas gracias, de verdad, es usted muy amable.
    acts: [AnswerThank]
  - user: Adiós, y espero que volvamos a hablar pronto.
    intent: goodbye
