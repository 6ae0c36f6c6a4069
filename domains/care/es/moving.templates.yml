ask_fallen_lately:
  direct: ¿{person.se} {person.ha} caído[ {person.who}] en el último año?
  softened: ¿{person.ha} tenido[ {person.who}] alguna caída en el último año?
  indirect: ¿<Diría> que[ {person.who}] {person.ha} tenido alguna caída en el último año?
  details:
    - La inseguridad al andar es frecuente, y se puede hacer mucho por ella.
ask_dizzy:
  direct: ¿{person.se} {person.marea} al poner{person.se} de pie?
  softened: ¿{person.se} {person.marea} alguna vez al poner{person.se} de pie?
  indirect: ¿<Diría> que a veces {person.se} {person.marea} al poner{person.se} de pie?
  details:
    - Hay quien se marea al levantarse de la cama o de una silla.
fallen_warning:
  act: Obligate
  warning: <Comente> al médico cualquier caída, y <pida> que valoren el riesgo de caídas.
dizzy_warning:
  act: Obligate
  warning: <Consulte> al médico esta semana por los mareos. Hay que levantarse siempre despacio.
falls_advice:
  act: Advise
  direct: <Quite> alfombras y trastos, y <mantenga> la casa bien iluminada.
  softened: Ayudaría quitar alfombras y trastos, y mantener la casa bien iluminada.
  indirect: La buena luz y un suelo sin alfombras ni trastos evitan muchas caídas.
  details:
    - También importan unas zapatillas que sujeten y no resbalen, y una luz de noche camino del baño.
    - Los asideros en la ducha y en la escalera dan un apoyo firme.
falls_tip_1:
  act: Advise
  direct: <Pregunte> por clases de fuerza y equilibrio.
  softened: <Podría> preguntar por clases de fuerza y equilibrio.
  indirect: Las clases de fuerza y equilibrio dan seguridad a mucha gente.
  details:
    - Con dos veces por semana se nota en pocos meses.
    - El médico o el fisioterapeuta conocerán alguna adecuada.
falls_tip_2:
  act: Advise
  direct: <Pida> que {person.le} revisen la vista y las medicinas, y un botón de teleasistencia.
  softened: <Podría> pedir que {person.le} revisen la vista y las medicinas, y un botón de teleasistencia.
  indirect: Una revisión de la vista y de las medicinas, y un botón de teleasistencia, dan tranquilidad.
  details:
    - Detrás de muchas caídas hay unas gafas viejas o pastillas que dan sueño.
    - Con el botón al cuello llega ayuda aunque el teléfono quede lejos.
falls_signs:
  direct: Agarrarse a los muebles, los mareos y los traspiés son señales de que una caída es más probable.
  details:
    - Las caídas son frecuentes, pero no son solo cosa de la edad.
falls_why:
  direct: Las piernas más débiles, la peor vista, las medicinas y las bajadas de tensión pueden alterar el equilibrio.
  details:
    - Solo un médico puede encontrar la causa en cada caso.
falls_doctor:
  act: Obligate
  warning: <Comente> al médico todas las caídas. Si hay una lesión o un golpe en la cabeza, o no hay forma de levantarse, <llame> al {emergency_number}.

ask_injured:
  direct: ¿{person.se} {person.ha} hecho[ {person.who}] daño, o ha habido un golpe en la cabeza?
  softened: ¿{person.se} {person.ha} hecho[ {person.who}] algo de daño, o ha habido un golpe en la cabeza?
ask_still_down:
  direct: ¿{person.sigue} en el suelo?
after_a_fall:
  act: Advise
  direct: Hay que descansar un rato y avisar a alguien.
  softened: Convendría descansar un rato y avisar a alguien.
  indirect: Un descanso y un aviso a alguien cercano serían lo prudente.
  details:
    - Una caída asusta a cualquiera, y los dolores pueden tardar horas en aparecer.
    - Al médico le ayuda saber dónde fue y qué pasó justo antes.
  warning: <Dígaselo|Díselo> hoy al médico. Si aparecen dolor, somnolencia o vómitos, <llame> al {emergency_number}.

ask_activity:
  direct: ¿Cuánta actividad {person.hace}[ {person.who}] ahora?
  softened: ¿Cuánta actividad {person.hace}[ {person.who}] ahora, más o menos?
  indirect: ¿Qué actividad <diría> que {person.hace}[ {person.who}] en un día normal?
  details:
    - Las tareas de casa, las plantas y los recados a pie también cuentan.
ask_unwell_on_effort:
  direct: ¿Un esfuerzo suave {person.le} causa mareo o malestar?
  softened: ¿Un esfuerzo suave {person.le} causa alguna vez mareo o malestar?
  indirect: ¿<Diría> que un esfuerzo suave {person.le} puede causar mareo o malestar?
  details:
    - Tengo una pregunta más, por precaución.
effort_warning:
  act: Obligate
  warning: <Consulte> al médico esta semana, antes de hacer más ejercicio. Si hay dolor en el pecho, <llame> al {emergency_number}.
exercise_advice:
  act: Advise
  direct: Hay que empezar con cinco o diez minutos de paseo al día, e ir a más.
  softened: Se podría empezar con cinco o diez minutos de paseo al día, e ir a más.
  indirect: Cinco o diez minutos de paseo al día son un buen comienzo para ir a más.
  details:
    - La meta, con el tiempo, es una media hora cinco días por semana, a un ritmo que deje hablar.
    - Si cuesta andar, también cuenta mover los pies y levantar los brazos desde la silla.
  warning: Hay que parar si hay dolor o mareo.
exercise_tip_1:
  act: Advise
  direct: Hay que practicar a levantarse de una silla firme, varias veces al día.
  softened: Se podría practicar a levantarse de una silla firme, varias veces al día.
  indirect: Levantarse de una silla firme varias veces al día es un buen ejercicio.
  details:
    - Fortalece justo los músculos que permiten valerse sin ayuda.
    - La silla debe estar contra la pared, con algo firme donde agarrarse.
  warning: Hay que parar si hay dolor o mareo.
exercise_tip_2:
  act: Advise
  direct: <Busque> una clase, o alguien con quien pasear.
  softened: <Podría> buscar una clase, o alguien con quien pasear.
  indirect: Con una clase, o alguien con quien pasear, es más fácil no dejarlo.
  details:
    - Los grupos de taichí, de baile y de gimnasia en silla admiten principiantes.
    - Lo que se disfruta es lo que más dura.
exercise_signs:
  direct: Entrar en calor y respirar algo más deprisa es normal. El dolor o el mareo son señal de parar.
exercise_why:
  direct: Moverse mantiene los músculos, los huesos y el equilibrio, y mejora el sueño y el ánimo.
  details:
    - El músculo se pierde pronto con el reposo, pero se puede recuperar a cualquier edad.
exercise_doctor:
  act: Obligate
  warning: <Pregunte> antes al médico si hay problemas de corazón o de pulmón, una caída reciente o mareos.
