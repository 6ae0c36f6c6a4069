ask_daily_drinks:
  direct: ¿Cuánto {person.bebe}[ {person.who}] al día?
  softened: ¿Cuánto {person.bebe}[ {person.who}] al día, más o menos?
  indirect: ¿Qué <diría> que {person.bebe}[ {person.who}] en un día normal?
  details:
    - Vamos a verlo. Cuentan también las infusiones, el café, la leche, el zumo y la sopa.
ask_dry_skin:
  direct: ¿{person.tiene} la piel muy seca?
  softened: ¿Parece que {person.tiene} la piel muy seca?
  indirect: ¿<Diría> que {person.tiene} la piel muy seca?
  details:
    - Gracias, así me hago una idea.
ask_dry_mouth:
  direct: ¿{person.tiene} la boca seca?
  softened: ¿Parece que {person.tiene} la boca seca?
  indirect: ¿<Diría> que {person.tiene} la boca seca a menudo?
  details:
    - Los labios y la lengua también dan pistas.
ask_confused:
  direct: ¿{person.tiene} confusión repentina, o mucho más sueño de lo normal?
  softened: ¿Parece que {person.tiene} confusión repentina, o mucho más sueño de lo normal?
  indirect: ¿<Diría> que {person.tiene} confusión repentina, o mucho más sueño de lo normal?
  details:
    - Lo pregunto solo por precaución.
drinking_warning:
  act: Obligate
  warning: Si hay mareo, o la orina es muy escasa u oscura, <llame> hoy al médico.
drinking_advice:
  act: Advise
  direct: Hay que tomar de seis a ocho vasos al día.
  softened: Estaría bien llegar a entre seis y ocho vasos al día.
  indirect: A la mayoría de las personas mayores les va bien con entre seis y ocho vasos al día.
  details:
    - Eso es al menos litro y medio, y cuesta menos a sorbitos durante el día que en vasos grandes.
    - La sed se pierde con la edad, así que ayuda beber a horas fijas y tener un vaso lleno a mano.
  warning: Si el médico ha limitado los líquidos, <respete> ese límite.
drinking_tip_1:
  act: Advise
  direct: <Elija> bebidas que {person.le} gusten.
  softened: <Podría> elegir bebidas que {person.le} gusten.
  indirect: Una bebida que {person.le} guste de verdad quizá entre mejor.
  details:
    - La leche, los zumos y el caldo van bien, pero el alcohol no cuenta.
    - La gelatina, el yogur y las frutas jugosas como el melón también aportan agua.
drinking_tip_2:
  act: Advise
  direct: <Haga> de beber una costumbre compartida, como una infusión en compañía cada tarde.
  softened: <Podría> hacer de beber una costumbre compartida, como una infusión en compañía cada tarde.
  indirect: Una infusión en compañía cada tarde podría ser una bonita costumbre.
  details:
    - En compañía se suele beber más, sin que nadie lo recuerde.
    - Una taza ligera con el asa grande también lo facilita.
drinking_signs:
  direct: La piel y la boca secas, la orina oscura y el cansancio pueden ser señales de beber poco.
  details:
    - También pueden tener otras causas, así que solo un médico puede asegurarlo.
drinking_why:
  direct: La sed se pierde con la edad, y beber poco favorece las caídas, las infecciones y la confusión.
  details:
    - Hay quien además bebe menos por miedo a no llegar al baño.
drinking_doctor:
  act: Obligate
  warning: <Llame> hoy al médico si hay mareo, o si la orina es muy escasa u oscura. Si hay confusión repentina, <llame> al {emergency_number}.

ask_daily_meals:
  direct: ¿Qué {person.come}[ {person.who}] en un día?
  softened: ¿Qué {person.come}[ {person.who}] en un día, más o menos?
  indirect: ¿Qué <diría> que {person.come}[ {person.who}] en un día normal?
  details:
    - Vamos a verlo. Lo que se pica entre horas también cuenta.
ask_losing_weight:
  direct: ¿{person.ha} perdido peso?
  softened: ¿Parece que {person.ha} perdido peso?
  indirect: ¿<Diría> que {person.ha} perdido algo de peso?
  details:
    - La ropa o los anillos flojos suelen avisar antes que la báscula.
ask_coughs_at_meals:
  direct: ¿{person.le} cuesta tragar?
  softened: ¿Parece que {person.le} cuesta tragar?
  indirect: ¿<Diría> que ahora {person.le} cuesta tragar?
  details:
    - Toser en las comidas puede indicar problemas para tragar.
swallowing_warning:
  act: Obligate
  warning: <Llame> hoy al médico por lo de tragar. Hasta entonces, hay que comer y beber despacio, con la espalda recta.
swallowing_caveat:
  act: Obligate
  warning: Si hay tos o atragantamientos en las comidas, <llame> hoy al médico.
weight_warning:
  act: Obligate
  warning: <Consulte> al médico esta semana por la pérdida de peso.
eating_advice:
  act: Advise
  direct: Hay que comer poca cantidad, cinco o seis veces al día.
  softened: Se podría probar a comer poca cantidad, cinco o seis veces al día.
  indirect: Poca cantidad, cinco o seis veces al día, suele entrar mejor.
  details:
    - Un plato lleno quita las pocas ganas que hay, y un plato favorito puede despertarlas.
    - Los huevos, el queso, la leche entera y el yogur alimentan mucho en pocos bocados.
  warning: <Respete> la dieta que haya puesto el médico.
eating_tip_1:
  act: Advise
  direct: Hay que comer en compañía siempre que se pueda.
  softened: Podría ayudar comer en compañía siempre que se pueda.
  indirect: La comida suele saber mejor en compañía.
  details:
    - Sin prisa, a la mesa y con alguien con quien hablar, se suele comer más.
    - Otros días puede ayudar un comedor para mayores o la comida a domicilio.
eating_tip_2:
  act: Advise
  direct: <Pida> que un dentista {person.le} revise la boca.
  softened: Valdría la pena que un dentista {person.le} revisara la boca.
  indirect: Una revisión de la boca en el dentista puede merecer la pena.
  details:
    - Las encías doloridas o una dentadura floja quitan a muchos las ganas de comer.
    - Mientras tanto, son más fáciles los platos blandos, como los guisos o los purés.
eating_signs:
  direct: La ropa holgada, el cansancio y las heridas que tardan en curar pueden ser señales de comer poco.
  details:
    - Adelgazar sin querer no es algo normal de la edad.
eating_why:
  direct: El gusto se pierde con la edad, y las medicinas, los dientes doloridos o el desánimo pueden quitar el apetito.
  details:
    - Solo un médico puede encontrar la causa en cada caso.
eating_doctor:
  act: Obligate
  warning: <Consulte> al médico esta semana si hay pérdida de peso o el apetito no vuelve, y hoy mismo si cuesta tragar.

ask_toilet_trouble:
  direct: ¿Hay dolor, sangre o dificultad para orinar?
  softened: ¿Ha habido algo de dolor, sangre o dificultad para orinar?
  indirect: ¿<Ha> notado algo de dolor, sangre o dificultad para orinar?
  details:
    - Es algo muy común, y no hay de qué avergonzarse.
toilet_warning:
  act: Obligate
  warning: <Llame> hoy al médico por eso.
toilet_advice:
  act: Advise
  direct: Hay que seguir bebiendo, moverse e ir al baño a horas fijas.
  softened: Ayudaría seguir bebiendo, moverse e ir al baño a horas fijas.
  indirect: Beber, moverse e ir al baño a horas fijas suele ayudar.
  details:
    - Beber menos suele empeorar tanto la vejiga como el intestino.
    - La fruta, la verdura y la avena ayudan al intestino, y menos cafeína calma la vejiga.
  warning: <Respete> el límite de líquidos, si lo hay, y <comente> al médico cualquier cambio que dure.
toilet_tip_1:
  act: Advise
  direct: <Mantenga> despejado e iluminado el camino al baño.
  softened: <Podría> mantener despejado e iluminado el camino al baño.
  indirect: Un camino al baño despejado y con luz facilita las cosas.
  details:
    - La ropa fácil de desabrochar también ahorra unos segundos valiosos.
    - Una silla con orinal junto a la cama evita el paseo de noche.
toilet_tip_2:
  act: Advise
  direct: <Pida> cita con una enfermera especializada en incontinencia.
  softened: <Podría> pedir cita con una enfermera especializada en incontinencia.
  indirect: Una enfermera especializada en incontinencia suele poder hacer mucho.
  details:
    - Lo ven a diario, y pueden recomendar ejercicios y absorbentes.
    - En el centro de salud pueden <ponerle> en contacto con una.
toilet_signs:
  direct: El escozor, la fiebre, la sangre o un cambio repentino de hábitos son señales para ir al médico.
toilet_why:
  direct: Los músculos se debilitan con la edad, y las medicinas, las infecciones o moverse poco pueden empeorarlo.
  details:
    - Solo un médico puede encontrar la causa en cada caso.
toilet_doctor:
  act: Obligate
  warning: <Llame> hoy al médico si hay dolor, sangre o fiebre, o si no se puede orinar.

what_counts:
  direct: El agua, las infusiones, el café, la leche, el zumo y la sopa cuentan. El alcohol, no.
  details:
    - La mejor bebida es la que de verdad se bebe.
alcohol:
  act: Advise
  direct: El alcohol, poco y de vez en cuando. Altera el sueño y el equilibrio.
  softened: Es mejor que el alcohol sea poco y de vez en cuando, porque altera el sueño y el equilibrio.
  indirect: El sueño y el equilibrio suelen ir mejor con poco alcohol, y solo de vez en cuando.
  details:
    - Con la edad hace más efecto, y no cuenta como líquido.
    - El médico puede ayudar, sin juzgar, a quien le cueste beber menos.
  warning: <Pregunte> en la farmacia si se puede mezclar con las medicinas.
