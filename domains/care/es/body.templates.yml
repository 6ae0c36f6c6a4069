ask_nights:
  direct: ¿Cómo {person.pasa}[ {person.who}] las noches?
  softened: ¿Cómo {person.pasa}[ {person.who}] las noches, por lo general?
  indirect: ¿Cómo <diría> que {person.pasa}[ {person.who}] una noche normal?
  details:
    - Dormir mal y el cansancio hacen que todo lo demás cueste más.
ask_how_long:
  direct: ¿Desde cuándo?
  softened: ¿Desde cuándo pasa, más o menos?
  indirect: ¿Desde cuándo <diría> que viene pasando?
  details:
    - Gracias, eso me ayuda a saber qué aconsejar.
sleep_advice:
  act: Advise
  direct: Hay que mantener horarios fijos y evitar la cafeína después de comer.
  softened: Se podría probar con horarios fijos, y sin cafeína después de comer.
  indirect: Con horarios fijos y sin cafeína después de comer, las noches suelen mejorar.
  details:
    - La luz de la mañana pone en hora el cuerpo, y la siesta, mejor corta y temprana.
    - Una última hora tranquila y un dormitorio oscuro y no muy caliente ayudan a coger el sueño.
sleep_tip_1:
  act: Advise
  direct: Si el sueño no llega, <haga> algo tranquilo hasta que vuelva.
  softened: Si el sueño no llega, podría ayudar hacer algo tranquilo hasta que vuelva.
  indirect: Cuando el sueño no llega, una actividad tranquila suele traerlo de vuelta.
  details:
    - Mirar el reloj solo hace la noche más larga.
    - Con una lámpara a mano es más seguro levantarse de noche.
sleep_tip_2:
  act: Advise
  direct: Nada de alcohol ni de cenas pesadas a última hora.
  softened: Se podrían evitar el alcohol y las cenas pesadas a última hora.
  indirect: Sin alcohol ni cenas pesadas se suele dormir mejor.
  details:
    - Una copita puede ayudar a dormirse, pero estropea el resto de la noche.
    - Si se bebe sobre todo durante el día, hay que ir menos al baño.
  warning: <Consulte> en la farmacia o al médico antes de probar cualquier remedio para dormir.
sleep_signs:
  direct: Con la edad es normal un sueño más ligero. Tener sueño todo el día, o roncar fuerte y con pausas, conviene que lo vea el médico.
sleep_why:
  direct: El sueño se vuelve más ligero con la edad, y el dolor, las preocupaciones, las siestas o las medicinas pueden interrumpirlo.
  details:
    - Solo un médico puede encontrar la causa en cada caso.
sleep_doctor:
  act: Obligate
  warning: Si el mal dormir o el cansancio duran semanas, <consulte> al médico.

ask_pain_site:
  direct: ¿Dónde {person.le} duele?
  softened: ¿En qué parte {person.le} duele?
  indirect: ¿Dónde <diría> que {person.le} duele más?
  details:
    - Siento lo del dolor.
ask_severe_pain:
  direct: ¿Es un dolor repentino y muy fuerte?
  softened: ¿<Diría> que el dolor ha venido de golpe y es muy fuerte?
  indirect: ¿<Diría> que es un dolor repentino y muy fuerte?
  details:
    - El dolor agota, así que primero vamos a asegurarnos de que puede esperar.
lasting_pain_warning:
  act: Obligate
  warning: Si el dolor dura más de unos días, <consulte> al médico esta semana.
pain_advice:
  act: Advise
  direct: Hay que tomárselo con calma y cambiar de postura a menudo.
  softened: Podría ayudar tomárselo con calma y cambiar de postura a menudo.
  indirect: Ir con calma y cambiar de postura a menudo suele aliviar el dolor.
  details:
    - Para la rigidez de articulaciones y músculos, algo caliente envuelto en un paño y un poco de movimiento suelen hacer más que la cama.
    - Nadie tiene por qué aguantar el dolor solo por la edad.
  warning: <Pregunte> en la farmacia antes de tomar calmantes. Si va a peor, <llame> hoy al médico.
pain_tip_1:
  act: Advise
  direct: Hay que hacer las tareas a ratos cortos, con descansos.
  softened: Se podrían hacer las tareas a ratos cortos, con descansos.
  indirect: Los ratos cortos de actividad, con descansos, suelen sentar mejor.
  details:
    - Pasarse en un día bueno suele traer uno malo después.
    - La música, la compañía o una afición también distraen del dolor.
pain_tip_2:
  act: Advise
  direct: <Apunte> cuándo duele y <enséñeselo|enséñaselo> al médico.
  softened: <Podría> apuntar cuándo duele y enseñárselo al médico.
  indirect: Unas notas de cuándo duele pueden ser de gran ayuda para el médico.
  details:
    - También conviene anotar qué lo alivia y qué lo empeora.
    - Puede que el médico recomiende fisioterapia.
pain_signs:
  direct: La hinchazón, el calor, la fiebre o un dolor que no deja dormir son señales para ir al médico.
  details:
    - Quien no puede decirlo quizá muestre el dolor frunciendo el ceño, con inquietud o callándose.
pain_why:
  direct: El dolor tiene muchas causas, y yo no puedo saber cuál es esta. Un médico sí.
pain_doctor:
  act: Obligate
  warning: <Llame> hoy al médico si el dolor es nuevo, va a peor o viene con fiebre o hinchazón. Si es repentino y muy fuerte, <llame> al {emergency_number}.

ask_sore_skin:
  direct: ¿Hay alguna zona abierta, caliente o siempre roja?
  softened: ¿Alguna zona parece abierta, caliente o siempre roja?
  indirect: ¿<Ha> notado alguna zona abierta, caliente o siempre roja?
  details:
    - Con los años la piel es más fina, y conviene mirar los talones, las caderas y las nalgas.
skin_advice:
  act: Advise
  direct: <Use> una crema hidratante sin perfume dos veces al día.
  softened: <Podría> usar una crema hidratante sin perfume dos veces al día.
  indirect: Una crema hidratante sin perfume dos veces al día suele ir bien.
  details:
    - Se absorbe mejor justo después de lavarse con agua templada y un gel sin jabón.
    - Es mejor secar a toquecitos que frotar, y con las uñas cortas rascarse hace menos daño.
  warning: "Cuidado con el fuego: la crema hace que la ropa arda con facilidad."
skin_tip_1:
  act: Advise
  direct: Hay que cambiar de postura al menos cada dos horas.
  softened: Ayudaría cambiar de postura al menos cada dos horas.
  indirect: Un cambio de postura al menos cada dos horas protege la piel.
  details:
    - Las llagas salen por pasar mucho tiempo en la misma posición.
    - La enfermera puede conseguir un cojín o un colchón especial.
skin_tip_2:
  act: Advise
  direct: Hay que llevar ropa suave y holgada, y mantener la piel limpia y seca.
  softened: Podría ayudar llevar ropa suave y holgada, y mantener la piel limpia y seca.
  indirect: Con ropa suave y holgada, y la piel limpia y seca, pica menos.
  details:
    - El algodón es más suave que la lana, y la manga larga protege de los golpes.
    - Las habitaciones muy caldeadas y los baños calientes resecan la piel.
skin_signs:
  direct: La sequedad es frecuente con la edad. Una zona que sigue roja, una llaga o un lunar que cambia los tiene que ver el médico o la enfermera.
skin_why:
  direct: Con la edad la piel se afina y produce menos grasa, así que se seca y se rompe antes.
  details:
    - El jabón, el agua caliente y la calefacción lo empeoran.
skin_doctor:
  act: Obligate
  warning: Cualquier zona abierta, caliente o siempre roja debe verla hoy el médico o la enfermera.

ask_feverish:
  direct: ¿Hay fiebre, vómitos o diarrea?
  softened: ¿Ha habido algo de fiebre, vómitos o diarrea?
  indirect: ¿<Ha> notado algo de fiebre, vómitos o diarrea?
  details:
    - Los escalofríos o la piel caliente pueden indicar fiebre.
fever_warning:
  act: Obligate
  warning: <Llame> hoy al médico.
unwell_advice:
  act: Advise
  direct: Hay que descansar, beber a sorbos a menudo y avisar a alguien.
  softened: Convendría descansar, beber a sorbos a menudo y avisar a alguien.
  indirect: El descanso, unos sorbos a menudo y un aviso a alguien cercano vendrían bien.
  details:
    - Las personas mayores pueden empeorar deprisa, así que es bueno que alguien se pase más tarde.
    - Mientras tanto, es más seguro levantarse despacio y tener un teléfono a mano.
  warning: <Respete> el límite de líquidos, si lo hay. Si va a peor o mañana no ha mejorado, <llame> al médico.
unwell_tip_1:
  act: Advise
  direct: Hay que abrigarse y comer algo ligero.
  softened: Podría ayudar abrigarse y comer algo ligero.
  indirect: El abrigo y un poco de comida ligera suelen ayudar.
  details:
    - Un caldo, una tostada o un yogur bastan hasta que vuelva el apetito.
    - Durante un día o dos importa más beber que comer.
unwell_tip_2:
  act: Advise
  direct: <Pregunte> en la farmacia qué se puede tomar sin riesgo.
  softened: <Podría> preguntar en la farmacia qué se puede tomar sin riesgo.
  indirect: En la farmacia sabrán qué se puede tomar sin riesgo.
  details:
    - Algunos remedios sin receta no se pueden mezclar con las medicinas recetadas.
    - Con la lista de medicinas a mano, la consulta es más rápida.
unwell_signs:
  direct: La fiebre, no beber o una debilidad que va a más son señales para llamar hoy al médico.
  warning: Si hay confusión repentina o cuesta respirar, <llame> al {emergency_number}.
unwell_why:
  direct: Yo no puedo saber a qué se debe. Un médico sí.
unwell_doctor:
  act: Obligate
  warning: <Llame> hoy al médico si hay fiebre, vómitos, mareo o más debilidad. Si hay confusión repentina o cuesta respirar, <llame> al {emergency_number}.

ask_medicine_trouble:
  direct: ¿Qué es lo más difícil de las medicinas?
  softened: ¿Qué parece lo más difícil de las medicinas?
  indirect: ¿Qué <diría> que es lo más difícil de las medicinas?
  details:
    - A mucha gente le cuesta llevar la medicación, por motivos de todo tipo.
ask_side_effects:
  direct: ¿Causan efectos secundarios?
  softened: ¿Parece que causan efectos secundarios?
  indirect: ¿<Diría> que causan efectos secundarios?
  details:
    - Algunas medicinas dan mareo, sueño o náuseas.
side_effects_warning:
  act: Obligate
  warning: <Comente> hoy los efectos secundarios al médico o en la farmacia.
medicines_advice:
  act: Advise
  direct: <Pida> en la farmacia que revisen las medicinas y faciliten las tomas.
  softened: <Podría> pedir en la farmacia que revisen las medicinas y faciliten las tomas.
  indirect: Una revisión en la farmacia suele facilitar las tomas.
  details:
    - Pueden ofrecer un pastillero semanal, envases más fáciles o un jarabe, y explicar para qué es cada una.
    - Es más fácil acordarse si se toman con algo de todos los días, como el desayuno.
  warning: No hay que dejar, triturar ni doblar ninguna medicina sin preguntar antes.
medicines_tip_1:
  act: Advise
  direct: <Marque> cada toma en una tabla.
  softened: <Podría> marcar cada toma en una tabla.
  indirect: Una tabla con una marca por cada toma quita las dudas.
  details:
    - Funciona mejor junto a las medicinas, con un bolígrafo atado.
    - La alarma de un reloj o del teléfono puede servir de aviso.
medicines_tip_2:
  act: Advise
  direct: <Tenga> una sola lista al día y <llévela|llévala> a todas las consultas.
  softened: <Podría> tener una sola lista al día y llevarla a todas las consultas.
  indirect: Una sola lista al día es de gran ayuda en todas las consultas.
  details:
    - En ella deben ir también las vitaminas y lo que se compra sin receta.
    - Si una medicina no gusta, conviene decírselo al médico, porque suele haber otra opción.
  warning: Nunca <esconda|escondas> medicinas en la comida sin permiso del médico.
medicines_signs:
  direct: Si sobran pastillas, puede que falten tomas. Un mareo o un sueño nuevos pueden ser efectos secundarios.
  details:
    - En la farmacia pueden comprobar las dos cosas.
medicines_why:
  direct: Con la edad el cuerpo elimina las medicinas más despacio, y cuantas más hay, más fácil es confundirse.
medicines_doctor:
  act: Obligate
  warning: <Llame> hoy al médico o a la farmacia si hay efectos secundarios o tomas olvidadas. Si se ha tomado de más, <llame> al {emergency_number}.
missed_dose:
  act: Advise
  direct: <Pregunte> hoy en la farmacia o al médico qué hacer.
  softened: Lo mejor sería preguntar hoy en la farmacia o al médico qué hacer.
  indirect: En la farmacia o en el médico sabrán qué hacer, y hoy es el día de preguntarlo.
  details:
    - Depende de cada medicina, y el prospecto suele indicarlo.
    - Con un pastillero semanal se ve enseguida si se ha hecho una toma.
  warning: No hay que tomar una dosis de más para compensar.

senses:
  act: Advise
  direct: <Pida> una revisión del oído o de la vista. Muchas cosas tienen arreglo.
  softened: Valdría la pena pedir una revisión del oído o de la vista, porque muchas cosas tienen arreglo.
  indirect: Una revisión del oído o de la vista suele encontrar algo que tiene arreglo.
  details:
    - Puede ser algo tan simple como un tapón de cera, una pila gastada o unas gafas viejas.
    - Mientras tanto, ayuda tener buena luz y mirar de frente a quien habla.
  warning: Un cambio repentino debe verlo un médico de inmediato.
washing:
  act: Advise
  direct: <Elija> un momento tranquilo, <caliente> la habitación y <vaya> paso a paso.
  softened: Podría ayudar elegir un momento tranquilo, calentar la habitación e ir paso a paso.
  indirect: Con un momento tranquilo, la habitación caliente y paso a paso, suele ser más fácil.
  details:
    - Casi todos los días basta con lavarse en el lavabo, y la ropa holgada se maneja mejor.
    - En terapia ocupacional pueden conseguir un asiento, asideros y ayudas para vestirse.
