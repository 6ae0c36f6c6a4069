# See en/users.yml. Model-written.
manners:
  terse:
    requests: [Duermo mal., Consejos de ejercicio., Me siento sola., Tengo la piel seca., Como muy poco.]
    denials: [No., Qué va., No.]
    answers: [Casi siempre., Unas semanas., Poca cosa.]
  plain:
    requests:
      - Llevo ya una temporada sin dormir muy bien.
      - Quisiera algún consejo para hacer más ejercicio, por favor.
      - Últimamente me siento bastante solo por las tardes.
      - Este invierno tengo la piel muy seca y me pica.
      - Últimamente no tengo mucho apetito a la hora de comer.
    denials: ["No, la verdad es que no.", "No, en absoluto.", "No, nada de eso."]
    answers:
      - Llevo unas semanas más o menos igual.
      - De eso tampoco hay mucho que contar.
  chatty:
    requests:
      - Duermo mal, y todo empezó cuando los vecinos trajeron ese cachorro, una monada con unas orejas enormes.
      - Deme algún consejo para hacer ejercicio, porque mi nieta se casa en junio y pienso bailar en la boda.
      - Me siento sola desde que mi amiga Pura se mudó a la costa, que tomábamos café todos los martes y hacíamos juntas el crucigrama.
      - Tengo la piel seca y me pica, es igual todos los inviernos en cuanto ponen la calefacción, y a mi madre le pasaba lo mismo.
      - No tengo apetito, y eso que me encantaba comer, que hice paella para ocho todos los domingos durante treinta años.
    denials:
      - No, nada de eso, y me habría dado cuenta, porque llevo un cuadernito en la mesilla.
      - No, en absoluto, mi hija me preguntó exactamente lo mismo cuando llamó el domingo.
    answers:
      - Llevo igual unas semanas, me acuerdo porque empezó justo después de las fiestas del pueblo.
      - Poca cosa, y mi vecina, que fue enfermera cuarenta años, siempre me está riñendo por eso.
  hinting:
    requests:
      - Supongo que quizá no duermo todo lo bien que podría.
      - Me preguntaba si no me vendría bien un poco de ejercicio.
      - Estaría bien no sentirse tan sola, digo yo.
      - Parece que la piel la tengo un poco tirando a seca.
      - Diría que ya no tengo del todo el apetito de antes.
    denials: ["No, yo no diría tanto.", "No, supongo que no."]
    answers:
      - Pues un tiempecito ya, diría yo.
      - Quizá no todo lo que debería, supongo.

complaints:
  too_long:
    near: [Un poco más breve estaría bien., No tanto detalle., "Abrevie, por favor."]
    far: [Respuestas cortas., Habla usted demasiado., "Muchos menos detalles, por favor."]
  too_short:
    near: ["Un poco más de detalle, por favor.", "¿Puede contarme algo más?", Cuénteme más.]
    far: ["Cuénteme más de eso, por favor.", Quiero más detalles., Deme todos los detalles.]
  too_vague:
    near: ["¿Qué quiere decir con eso?", "Perdone, no le sigo.", "¿Y eso qué significa?"]
    far: ["¿Qué quiere decir exactamente?", Dígamelo sin rodeos., "Sea directo, por favor."]
  too_blunt:
    near: ["¿Podría ser un poco más suave?", Eso es un poco brusco., Dígalo con más amabilidad.]
    far: [Tráteme con más delicadeza., No hace falta ser tan brusco., Eso ha sonado muy duro.]
