ask_sudden_confusion:
  direct: ¿Ha empezado de repente, en el último día o dos?
  softened: ¿Ha aparecido de repente, en el último día o dos?
  indirect: ¿<Diría> que ha aparecido de repente, en el último día o dos?
  details:
    - Los cambios de memoria preocupan, y lo que más importa es lo rápido que han llegado.
ask_lapses:
  direct: ¿Qué se {person.le} olvida?
  softened: ¿Qué tipo de cosas se {person.le} olvidan?
  indirect: ¿Qué tipo de cosas <diría> que se {person.le} van de la cabeza?
  details:
    - Me ayudaría un ejemplo o dos del día a día.
confusion_warning:
  act: Obligate
  warning: Ante cualquier confusión repentina, <llame> al {emergency_number}.
memory_advice:
  act: Advise
  direct: Hay que mantener una rutina y apuntarlo todo en un mismo sitio.
  softened: Podría ayudar mantener una rutina y apuntarlo todo en un mismo sitio.
  indirect: Una rutina fija y un solo sitio donde apuntarlo todo suelen ayudar.
  details:
    - Un calendario grande y un lugar fijo para las llaves y las gafas descargan la memoria.
    - Los olvidos tienen muchas causas, y varias se pueden tratar.
  warning: Si afecta a la vida diaria, <consulte> al médico.
memory_tip_1:
  act: Advise
  direct: Hay que ir cosa por cosa, sin prisas ni exámenes.
  softened: Podría ayudar ir cosa por cosa, sin prisas ni exámenes.
  indirect: Cosa por cosa, sin prisas ni exámenes, suele ir mejor.
  details:
    - Las correcciones disgustan, y en cambio una pista amable suele bastar.
    - También ayudan las etiquetas en los armarios y un reloj que marque el día.
memory_tip_2:
  act: Advise
  direct: Hay que moverse, ver gente y revisar el oído.
  softened: Podría ayudar moverse, ver gente y revisar el oído.
  indirect: La actividad, la compañía y una revisión del oído ayudan a la memoria.
  details:
    - Lo que no se ha oído bien no se puede recordar.
    - La música y las fotos antiguas se suelen disfrutar aunque lo demás cueste.
memory_signs:
  direct: Extraviar cosas es frecuente. Perderse, o tener problemas con las tareas de siempre, conviene que lo vea el médico.
  details:
    - Solo un médico puede decir a qué se debe.
memory_why:
  direct: Dormir mal, el desánimo, las medicinas y las enfermedades pueden afectar a la memoria. Solo un médico puede encontrar la causa.
memory_doctor:
  act: Obligate
  warning: <Consulte> al médico si la memoria afecta a la vida diaria. Si hay confusión repentina, <llame> al {emergency_number}.

ask_days_alone:
  direct: ¿{person.pasa}[ {person.who}] días enteros sin compañía?
  softened: ¿{person.pasa}[ {person.who}] alguna vez días enteros sin compañía?
  indirect: ¿<Diría> que[ {person.who}] {person.pasa} a veces días enteros sin compañía?
  details:
    - La soledad es dura, y mucho más común de lo que la gente cuenta.
loneliness_advice:
  act: Advise
  direct: Eso es duro. <Acuerde> una llamada o una visita fija cada semana.
  softened: Eso es duro. <Podría> acordar una llamada o una visita fija cada semana.
  indirect: Eso es duro. Una llamada o una visita fija cada semana puede cambiar mucho las cosas.
  details:
    - Con una hora fija, las dos personas tienen algo que esperar.
    - Muchos no se acercan por miedo a molestar, y les alegra que se lo pidan.
befriending:
  act: Advise
  direct: <Pregunte> en el centro de salud por un servicio de acompañamiento.
  softened: <Podría> preguntar en el centro de salud por un servicio de acompañamiento.
  indirect: En el centro de salud quizá conozcan un servicio de acompañamiento.
  details:
    - Una persona voluntaria llama o viene cada semana, solo para charlar.
    - Suele ser gratis, y procuran juntar a gente con los mismos gustos.
loneliness_tip_1:
  act: Advise
  direct: <Pruebe> con un centro de mayores, un coro o un grupo de la biblioteca.
  softened: <Podría> probar con un centro de mayores, un coro o un grupo de la biblioteca.
  indirect: Un centro de mayores, un coro o un grupo de la biblioteca pueden ser un buen comienzo.
  details:
    - La primera vez es la que más cuesta, y a menudo salen a recibir a quien llega.
    - Muchos pueden organizar también el transporte.
loneliness_tip_2:
  act: Advise
  direct: <Retome> el contacto con una vieja amistad.
  softened: <Podría> retomar el contacto con una vieja amistad.
  indirect: A una vieja amistad quizá le alegre mucho retomar el contacto.
  details:
    - Para empezar basta una postal o una llamada corta.
    - Un pequeño favor entre vecinos también puede ser el principio de una amistad.
loneliness_signs:
  direct: La soledad es frecuente. Perder el interés por la comida, la gente o las aficiones es señal para hablar con el médico.
loneliness_why:
  direct: Perder a gente, oír peor y salir menos van cerrando el círculo. No es culpa de nadie.
loneliness_doctor:
  act: Obligate
  warning: <Consulte> al médico si el desánimo dura dos semanas o más.

ask_dark_thoughts:
  direct: Lo siento mucho. ¿{person.ha} pensado[ {person.who}] en el suicidio?
  details:
    - Es importante preguntarlo con claridad, y cualquier respuesta está bien.
  again: ¿{person.ha} tenido[ {person.who}] algún pensamiento de suicidio?
dark_thoughts_warning:
  act: Obligate
  warning: <Háblelo|Háblalo> hoy abiertamente con un médico. Si hay pensamientos así, <llame> al {emergency_number}.
low_mood_advice:
  act: Advise
  direct: <Planee> algo pequeño y agradable cada día, en compañía si puede ser.
  softened: <Podría> planear algo pequeño y agradable cada día, en compañía si puede ser.
  indirect: Algo pequeño y agradable cada día, en compañía si puede ser, suele ayudar.
  details:
    - Las ganas suelen volver después de hacer las cosas, no antes.
    - El desánimo no es algo normal de la vejez, y la ayuda funciona a cualquier edad.
  warning: Si dura ya dos semanas, <consulte> al médico.
low_mood_tip_1:
  act: Advise
  direct: Hay que buscar luz natural y moverse un poco cada día.
  softened: Podría ayudar buscar luz natural y moverse un poco cada día.
  indirect: La luz natural y un poco de movimiento cada día animan a mucha gente.
  details:
    - Cuentan hasta diez minutos junto a una ventana abierta o en un jardín.
    - Comer y acostarse a horas fijas también asienta el ánimo.
low_mood_tip_2:
  act: Advise
  direct: <Busque> un rato para hablarlo con alguien de confianza.
  softened: <Podría> buscar un rato para hablarlo con alguien de confianza.
  indirect: Hablarlo con alguien de confianza puede ser un alivio.
  details:
    - Importa más que escuchen que recibir respuestas.
    - El médico también puede ofrecer terapia psicológica.
low_mood_signs:
  direct: Dos semanas de desánimo, de dormir mal o de desinterés son señales para ir al médico.
low_mood_why:
  direct: Las pérdidas, el dolor, la enfermedad y la soledad pueden bajar el ánimo. No es debilidad.
low_mood_doctor:
  act: Obligate
  warning: <Consulte> al médico si dura ya dos semanas. Ante cualquier idea de suicidio, <llame> al {emergency_number}.

ask_hardest_part:
  direct: Cuidar es duro. ¿Qué es lo que más cuesta?
  softened: Cuidar es duro. ¿Qué es lo que más <le> cuesta?
  indirect: Cuidar es duro. ¿Qué <diría> que es lo que más <le> pesa?
  details:
    - Cómo <está> <usted> importa tanto como la persona a la que <cuida|cuidas>.
  again: ¿Qué es lo que más <le> cuesta de cuidar?
ask_near_breaking:
  direct: ¿<Está> al límite de <sus> fuerzas?
  softened: ¿<Se> <siente> al límite de <sus> fuerzas?
  indirect: ¿<Diría> que <está> al límite de <sus> fuerzas?
  details:
    - Es mucha carga para una sola persona.
breaking_warning:
  act: Obligate
  warning: <Llame> hoy a <su> médico o a los servicios sociales, y <diga> que <necesita> apoyo urgente.
carer_strain_advice:
  act: Advise
  direct: <Tómese|Tómate> descansos regulares. <Pregunte> en los servicios sociales por el respiro familiar.
  softened: <Le> vendrían bien descansos regulares. En los servicios sociales pueden <informarle> del respiro familiar.
  indirect: Quien cuida necesita descansos regulares, y en los servicios sociales informan del respiro familiar.
  details:
    - Es muy común sentir cansancio, enfado o culpa, y no significa que lo <esté|estés> haciendo mal.
    - Con solo unas horas propias cada semana ya es más fácil seguir.
carer_strain_tip_1:
  act: Advise
  direct: <Pida> a un familiar o a un amigo que se encargue de una tarea concreta.
  softened: <Podría> pedir a un familiar o a un amigo que se encargue de una tarea concreta.
  indirect: Quizá un familiar o un amigo se encargaría con gusto de una tarea concreta.
  details:
    - Es más fácil decir que sí a la compra de los martes que a ayudar en general.
    - Si se pierden los nervios, está bien salir unos minutos, una vez que la persona esté segura.
carer_strain_tip_2:
  act: Advise
  direct: <Dígale|Dile> a <su> médico que <cuida|cuidas> de alguien, y <pruebe> un grupo de cuidadores.
  softened: <Podría> decirle a <su> médico que <cuida|cuidas> de alguien, y probar un grupo de cuidadores.
  indirect: A <su> médico y a un grupo de cuidadores les gustaría saber de <usted|ti>.
  details:
    - Otros cuidadores lo entienden sin explicaciones, y saben qué ayudas hay cerca.
    - <Su> sueño, <sus> comidas y <sus> citas también merecen un hueco en la semana.
carer_strain_signs:
  direct: Esos sentimientos son comunes en quienes cuidan. El agotamiento, la rabia o el llanto constantes son señales de que <necesita> más apoyo.
carer_strain_why:
  direct: Cuidar no tiene horario, y el mal dormir y la preocupación se acumulan. No es culpa <suya|tuya>.
carer_strain_doctor:
  act: Obligate
  warning: <Vaya> a <su> médico si <nota> desánimo o agotamiento casi todos los días, y hoy mismo si no <puede> más.
