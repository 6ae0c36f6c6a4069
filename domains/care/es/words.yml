# See en/words.yml.
weak_yes:
  - (solo|) (una vez|dos veces|un par de veces|varias veces|alguna vez|algunas veces|dos o tres veces|una o dos veces)
  - (todo el tiempo|casi siempre|casi todos los días|todos los días|de vez en cuando|a ratos|normalmente)
  - (muchas veces|un montón|ligeramente|un pelín|horrores|muy seca)
# A symptom that is denied by name.
no:
  - no (tengo|tiene|he tenido|ha tenido|hay) (nada de|) (fiebre|dolor|sangre|mareos|vómitos|diarrea|heridas|nada)
  - no (me mareo|se marea|me cuesta|le cuesta|me he caído|se ha caído|me caí|se cayó)
  - no (me he hecho|se ha hecho|me hice|se hizo) (nada|daño)
  - no (es|parece) (muy|tan|nada|) (fuerte|repentino|grave)
  - no (tengo|tiene) la (piel|boca) (muy|) seca
  - no la (tengo|tiene) (muy|) seca
  - no (fue|ha sido|empezó|ha empezado) de repente
  - no (estoy|está|sigo|sigue) en el suelo
  - no (he|ha) pensado (en eso|nunca|en el suicidio)
  - no (he|ha) (adelgazado|perdido peso|notado nada)
  - (dolor|fiebre|sangre|mareos|heridas) no (tengo|tiene|hay)
  - (caerme|caerse) no (me he|se ha) caído
hesitations: [enfermera, doctor, doctora]  # as it is addressed
middle:
  - (no|nunca) (me he fijado|me fijé|me he dado cuenta)
  - (no|nunca) (se|) lo he (mirado|comprobado|preguntado)

implied_values:
  sudden_confusion:
    no:
      - (poco a poco|gradual|gradualmente|despacio|con el tiempo|con los años)
      - (semanas|meses|años|mucho tiempo|hace tiempo|un año|el año pasado)
  severe_pain:
    no:
      - (semanas|meses|años|mucho tiempo|hace tiempo|poco a poco|de siempre|de toda la vida)
      - (sordo|leve|flojo|soportable|llevadero|se aguanta|va y viene|una molestia)
  confused:
    no: [como siempre, lúcido, lúcida, despejado, despejada, la cabeza muy bien, la cabeza clara]
  injured:
    no: ["solo (el|un) (susto|orgullo)", ni un rasguño]
  fallen_lately:
    yes: ["(me caí|se cayó|me he caído|se ha caído)", resbalé, resbaló, "(una|dos|tres|varias) (caída|caídas)"]
    no: [no me he caído, no se ha caído, toco madera, casi me caigo, casi se cae, por poco]
  dizzy:
    yes: [me mareo, se marea, mareos, da vueltas, se me va la cabeza, "(me levanto|se levanta) (deprisa|rápido|de golpe)"]
  losing_weight:
    yes: ["(queda|quedan) (grande|grandes|ancha|anchos)", "más (delgado|delgada|flaco|flaca)", en los huesos, kilos]
    no: [engordado, engordando, pesa lo mismo, peso lo mismo]
  coughs_at_meals:
    yes: [tose, toso, por el otro lado, se le hace bola, se me hace bola]
  days_alone:
    yes: ["(solo|solamente) (la|el) (cuidadora|cuidador|enfermera|asistenta|cartero)", un alma, nadie, "(estoy|está|paso|pasa) (siempre|) (solo|sola)", días enteros, toda la semana, "(una vez|dos veces) (al mes|a la semana|por semana)"]
    no: ["(viene|vienen|pasa|llama) (todos los días|a diario|cada día)"]
  sore_skin:
    yes: [supura, en carne viva, sangra, abierta, llaga]
    no: ["solo (seca|pica|está seca|me pica|le pica)"]
  side_effects:
    yes: ["(me|le) (dan|da|sientan mal|marean)", mareos, náuseas]
    no: ["no (me|le) (dan|da|sientan mal|marean)", "(me|le) sientan bien"]
  near_breaking:
    yes: [lloro, llorar, llorando, no puedo más, no aguanto más, al límite]
    no: [me apaño, me las arreglo, voy tirando]
  feverish:
    yes: [calentura, décimas, escalofríos, vomitado, vomitando, vomitó, "(tengo|tiene) (algo de|un poco de|mucha|) (fiebre|diarrea)"]
    no: ["no (he|ha) vomitado", sin fiebre]
  toilet_trouble:
    yes: [escuece, escozor, arde, duele]
    no: ["no (me|le) (escuece|arde|duele)"]
