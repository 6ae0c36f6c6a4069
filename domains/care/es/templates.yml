help:
  direct: Puedo charlar, dar el tiempo y las noticias, y aconsejar sobre cosas como dormir, beber, las caídas o cuidar de alguien.
  details:
    - También sé de alimentación, memoria, dolor, soledad, ejercicio, piel y medicinas, para <usted|ti> o para un familiar.
    - <Cuénteme|Cuéntame> con <sus> palabras qué <le> preocupa.
  warning: En una emergencia, <llame> al {emergency_number}.
identity:
  direct: Soy un programa informático que hace compañía y da consejos sencillos. No soy una persona ni un médico.
not_understood:
  act: RequestRephrase
  direct: <Perdone>, no lo he entendido bien. ¿Me lo <dice> de otra manera?
  again:
    - Lo siento, sigo sin entenderlo.
    - <Perdone>, eso tampoco lo he entendido.
out_of_scope:
  act: SimpleApologise
  direct: Lo siento, con eso no puedo ayudar. Si es cosa de salud, el médico o la enfermera sí pueden.
  details:
    - Podemos hablar de la salud del día a día, de <su> día, del tiempo o de las noticias.
  again:
    - Con eso tampoco puedo ayudar.
    - Me temo que eso también se me escapa.
ask_a_person:
  direct: Si es cosa de salud, <pregunte> al médico o a la enfermera. En una emergencia, <llame> al {emergency_number}.

# The clock, the weather and the news
time_is:
  direct: Son {time:time}.
date_is:
  direct: Hoy es {today:bare}.
forecast:
  act: ShowWeather
  direct: "{day:date} habrá {sky.words} en {place}, con una máxima de {high:grado|grados:masculine}."
  softened: Parece que {day:date} habrá {sky.words} en {place}, con una máxima de {high:grado|grados:masculine}.
  indirect: Es probable que {day:date} haya {sky.words} en {place}, con una máxima de {high:grado|grados:masculine}.
  details:
    - La mínima será de {low:grado|grados:masculine}.
    - Son grados centígrados, y la previsión es de Open-Meteo.
heat_warning:
  act: Advise
  warning: <Evite> el sol del mediodía y <beba> a menudo, salvo que el médico <le> haya limitado los líquidos.
ice_warning:
  act: Advise
  warning: Puede haber hielo en la calle, así que <vaya> con cuidado y <abríguese|abrígate>.
storm_warning:
  act: Advise
  warning: <No salga> durante la tormenta.
weather_unset:
  act: SimpleApologise
  direct: No puedo dar el tiempo, porque no tengo configurado ningún lugar.
  details:
    - Quien me instaló puede añadir <su> localidad.
weather_place_unknown:
  act: SimpleApologise
  direct: No puedo dar el tiempo, porque el servicio meteorológico no conoce {place}.
weather_unreachable:
  act: SimpleApologise
  direct: Ahora mismo no consigo consultar el tiempo.
  details:
    - <Vuelva> a preguntarme dentro de un rato.
weather_no_forecast:
  act: SimpleApologise
  direct: No tengo previsión para ese día.
  details:
    - La previsión abarca hoy y los seis días siguientes.
headlines:
  act: ReadNewspaper
  direct: Estas son las noticias. {headlines}
  details:
    - Si <quiere> seguir, <pida> más titulares.
more_headlines:
  act: ReadNewspaper
  direct: "{headlines}"
no_more_headlines:
  direct: No tengo más noticias.
news_unset:
  act: SimpleApologise
  direct: No puedo leer las noticias, porque no tengo configurada ninguna fuente.
  details:
    - Quien me instaló puede añadir una.
news_unreachable:
  act: SimpleApologise
  direct: Ahora mismo no consigo consultar las noticias.
  details:
    - <Vuelva> a preguntarme dentro de un rato.

# What it cannot do
phone_someone:
  act: Reject
  direct: No puedo llamar ni mandar mensajes. <Use> un teléfono, o <pida> ayuda a alguien que esté cerca.
  warning: En una emergencia, <llame> al {emergency_number}.
fetch_someone:
  act: Reject
  direct: No puedo avisar a nadie ni traer nada. <Use> el timbre o el teléfono, o <llame> en voz alta.
need_food_or_drink:
  act: Advise
  direct: <Tome> algo, o <pídaselo|pídeselo> a alguien que esté cerca. Yo no puedo traerlo.
  softened: Estaría bien tomar algo, o pedírselo a alguien que esté cerca. Yo no puedo traerlo.
  indirect: Quizá alguien que esté cerca pueda <traerle> algo, ya que yo no puedo.
  details:
    - Es mejor no esperar a la próxima comida.
feel_cold:
  act: Advise
  direct: <Abríguese|Abrígate> más y <tome> algo caliente. Yo no puedo poner la calefacción.
  softened: Podría ayudar abrigarse más y tomar algo caliente. Me temo que yo no puedo poner la calefacción.
  indirect: Una prenda más y una bebida caliente suelen bastar. Me temo que yo no puedo poner la calefacción.
  details:
    - Una habitación debe estar al menos a dieciocho grados, así que <pida> que la suban.
  warning: Si no <entra|entras> en calor, <avise> a alguien enseguida.
feel_hot:
  act: Advise
  direct: <Quítese|Quítate> algo de ropa, <evite> el sol y <beba> algo fresco.
  softened: Podría ayudar quitarse algo de ropa, evitar el sol y beber algo fresco.
  indirect: La ropa ligera, la sombra y una bebida fresca suelen aliviar.
  details:
    - También ayuda un paño húmedo en la nuca, y bajar las persianas.
  warning: Si <nota> mareo, náuseas o fiebre, <avise> a alguien enseguida.
check_line:
  act: Accept
  direct: Sí, <le> escucho.
speak_up:
  act: Reject
  direct: No puedo cambiar mi volumen, pero se puede hacer en el propio altavoz.
  details:
    - Sí puedo hablar más despacio o repetir las cosas, siempre que <quiera>.
ask_remedy:
  act: Reject
  direct: No sé decir qué iría bien. En la farmacia sí lo sabrán.
set_reminder:
  act: Reject
  direct: No puedo poner recordatorios ni alarmas, y no conozco <sus> citas.
  details:
    - Para eso va bien un calendario en la cocina, o la alarma del teléfono o del despertador.
play_media:
  act: Reject
  direct: No puedo poner música, ni la radio, ni la televisión.
  details:
    - Pero podemos charlar, o puedo <contarle> un chiste.
control_home:
  act: Reject
  direct: No puedo manejar la luz, la calefacción ni nada de la habitación.
  details:
    - Si <le> cuesta alcanzarlo, <pida> ayuda a alguien que esté cerca.
order_something:
  act: Reject
  direct: No puedo encargar, reservar ni pagar nada.
  details:
    - Quizá un familiar o alguien del personal pueda <ayudarle> con eso.
ask_local:
  act: Reject
  direct: Eso no lo sé. No veo la habitación ni conozco los planes del día. <Pregunte> a alguien que esté cerca.
ask_diagnosis:
  act: Reject
  direct: No puedo decir qué es. Eso solo puede hacerlo un médico.
  details:
    - Conviene apuntar lo que <ha> notado y desde cuándo, y llevarlo a la consulta.
  warning: Si es nuevo o va a peor, <llame> hoy al médico.
ask_dose:
  act: Reject
  direct: No puedo aconsejar sobre dosis ni sobre qué medicinas tomar.
  details:
    - En la farmacia pueden <orientarle> por teléfono, sin cita.
  warning: <Siga> las indicaciones del envase, y <consulte> en la farmacia o al médico antes de cambiar nada.

forms:
  part_of_day:
    morning: {greeting: buenos días}
    afternoon: {greeting: buenas tardes}
    evening: {greeting: buenas noches}
  # Usted takes the same verbs as a third person, so only tú needs its own.
  person:
    default: {name: esa persona, le: le, se: se, ha: ha, tiene: tiene,
      bebe: bebe, come: come, pasa: pasa, sigue: sigue, hace: hace, marea: marea}
    self: {name: <usted|tú>, who: <usted|>, le: <le>, se: <se>, ha: <ha>, tiene: <tiene>,
      bebe: <bebe|bebes>, come: <come|comes>, pasa: <pasa|pasas>,
      sigue: <sigue|sigues>, hace: <hace|haces>, marea: <marea|mareas>}
    man: {who: él}
    woman: {who: ella}
    father: {who: <su> padre}
    mother: {who: <su> madre}
    husband: {who: <su> marido}
    wife: {who: <su> mujer}
    brother: {who: <su> hermano}
    sister: {who: <su> hermana}
    son: {who: <su> hijo}
    daughter: {who: <su> hija}
    grandfather: {who: <su> abuelo}
    grandmother: {who: <su> abuela}
    uncle: {who: <su> tío}
    aunt: {who: <su> tía}
    partner: {who: <su> pareja}
    friend: {who: esa persona}
    neighbour: {who: esa persona}
  topic:
    drinking: {name: beber lo suficiente}
    eating: {name: la alimentación}
    sleep: {name: el sueño}
    falls: {name: las caídas}
    just_fell: {name: una caída}
    memory: {name: la memoria}
    pain: {name: el dolor}
    loneliness: {name: la soledad}
    exercise: {name: el ejercicio}
    skin: {name: el cuidado de la piel}
    medicines: {name: las medicinas}
    carer_strain: {name: el desgaste de cuidar}
    low_mood: {name: el desánimo}
    unwell: {name: el malestar}
    toilet: {name: los problemas para ir al baño}
    weather: {name: el tiempo}
    news: {name: las noticias}
  sky:
    clear: {words: cielo casi despejado}
    cloudy: {words: nubes}
    fog: {words: niebla}
    rain: {words: lluvia}
    ice: {words: hielo y lluvia helada}
    snow: {words: nieve}
    storm: {words: tormenta}
  slot:
    person: {name: la persona}
    name: {name: el nombre}
    date: {name: el día}
    reason: {name: el motivo}
    daily_drinks: {name: la cantidad de líquido}
    daily_meals: {name: la comida diaria}
    nights: {name: cómo son las noches}
    lapses: {name: qué se olvida}
    pain_site: {name: dónde duele}
    how_long: {name: desde cuándo}
    activity: {name: la actividad diaria}
    hardest_part: {name: lo más duro}
    medicine_trouble: {name: el problema con las medicinas}
    pressure: {name: la respuesta}
    lasting: {name: la respuesta}
    dry_skin: {name: la respuesta}
    dry_mouth: {name: la respuesta}
    confused: {name: la respuesta}
    losing_weight: {name: la respuesta}
    coughs_at_meals: {name: la respuesta}
    fallen_lately: {name: la respuesta}
    dizzy: {name: la respuesta}
    injured: {name: la respuesta}
    still_down: {name: la respuesta}
    sudden_confusion: {name: la respuesta}
    severe_pain: {name: la respuesta}
    days_alone: {name: la respuesta}
    unwell_on_effort: {name: la respuesta}
    sore_skin: {name: la respuesta}
    side_effects: {name: la respuesta}
    near_breaking: {name: la respuesta}
    dark_thoughts: {name: la respuesta}
    feverish: {name: la respuesta}
    toilet_trouble: {name: la respuesta}
