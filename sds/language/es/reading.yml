# See en/reading.yml. Without accents, "mañana" is `manana`; "cuarto" is `4º`, and "una" is `1`.

number_forms: [cardinal, masculine]  # so that they are read without their accents too
number_words: {un: un, unos: unos, unas: unas}  # articles far more often than numbers

# "La tarde" lasts until about nine, and "la noche" starts then.
dayparts:
  morning: [manana, mananas]
  afternoon: [tarde, tardes]
  evening: [noche, noches]
  night: [madrugada]
daypart_hours: {morning: [6, 14], afternoon: [15, 21], evening: [20, 24], night: [0, 6]}
half_days: {am: [am, a m], pm: [pm, p m]}
today: [esta]
meals: {desayuno: morning, desayunar: morning, cena: evening, cenar: evening, merienda: afternoon}
more_names: {setiembre: septiembre, sep: septiembre}

phrases:
  people: >-
    (personas|persona|invitados|pasajeros|pasajero|viajeros|comensales|asientos|asiento|plazas|plaza
    |billetes|billete|boletos|boleto|entradas|entrada|de nosotros)
  kinds_of_people: >-
    (adultos|adulto|adultas|ninos|nino|ninas|nina|bebes|bebe|jubilados|estudiantes|hombres|mujeres
    |amigos|amigas|companeros|hijos|hijas|hermanos|hermanas|primos|nietos)
  companion: >-
    (mujer|marido|esposa|esposo|pareja|novia|novio|amiga|amigo|companera|companero|madre|padre|mama
    |papa|hijo|hija|hermano|hermana|primo|prima|tia|tio|sobrina|sobrino|abuela|abuelo|nieto|nieta)
  unit: >-
    (segundos|minuto|minutos|min|hora|horas|dia|dias|noches|semana|semanas|mes|meses|ano|anos|euro
    |euros|pesos|dolares|centimos|grados|estrellas|vez|veces|km|kilometros|mesa|mesas|habitaciones)
  counted: ({people}|{kinds_of_people}|{unit}|trenes|estaciones|ciudades|cosas|ultimas|primeras|pastillas)
  pause: ($|,|{small_word})
  the: (las|la)
  oclock: (en punto|horas|h|hs|hrs)
  minutes: (minutos|minuto|min)
  # "las ocho y diez", "ocho treinta", "8:30", "8h30"
  digital: >-
    ({clock}|{dotted_clock}|{hour} [horas|h] [y|con] {minute} [{minutes}]
    |{hour} [horas] (y|con|0) {small_minute} [{minutes}])
  on_the_clock: ({digital}|{hour} [{oclock}])
  half: ({half_day}|[,] (de la|por la|en la|de {today}|{today}) {daypart})
  at_night: "[,] (de la|por la|en la) noche"
  small_hours: "[,] (de la|de|por la|en la) madrugada"
  at_noon: (del (mediodia|medio dia|dia))
  day_number: ({day} [o]|{nth})
  named_day: "[este|proximo] ({weekday}|{short_weekday}) [,]"
  roughly: "[unos|unas]"
  within: (dentro de|en)
  next_week: (la (semana que viene|proxima semana|semana proxima|semana entrante|otra semana))
  weekend: (fin de semana|finde)

rules:
  # Words that only look like a value.
  - nothing: (la|las|esta|media|cada|toda|1|buena) <(manana|mananas)>
  - nothing: (buenas|buena|feliz) {daypart}
  - nothing: (mas|muy|demasiado|tan|es|llego|llega|llegar|voy|algo|poco) <tarde>
  - nothing: hasta manana ($|,)
  - nothing: 1 (pregunta|cosa|duda|consulta|vez|opcion|cita|reunion|boda|amiga|conexion|combinacion|estacion)
  - nothing: 1 (mas|antes|despues|que|directo|directa|de ellos|de ellas|de mis)
  - nothing: (cada|algun|hay|busco|tiene|tienes|necesito) <1> !{counted}
  - nothing: (por|hasta|desde|y) ahora
  - nothing: ahora (no|la|el|que)
  - nothing: todo por hoy
  - nothing: hoy en dia
  - nothing: "{count} {people} (mas|menos)"
  - nothing: 24/7

  # Dates
  - date: "[el] [{named_day}|{relative_day} [,]] [el] [dia] {day_number} [de] {month} [[,] [de|del] {year}]"
  - date: "<[el] ({named_day}|{relative_day} [,]) [el] [dia] {day}> !({counted}|y (media|4º|{minute})|menos|de la|{half_day}|{oclock}|{number})"
  - date: "[el] {named_day} {numeric_date}"
  - date: "el [dia] {numeric_date}"
  - date: "(el dia|dia|el) {day} !({counted}|por ciento|de las|y (media|4º))"
  - date: "[el] [dia] {day_number} de este mes"
  - {date: "[el] [dia] {day_number} del (mes que viene|proximo mes|mes proximo)", months: 1}
  - {date: "<{day}> {pause}", sure: false}
  - date: "[el dia de] {relative_day} [[,] {weekday}]"
  - {date: "pasado manana [[,] {weekday}]", days: 2}
  - {date: "(no ,|mejor|sino) <pasado> ($|,)", days: 2}
  - {date: (anteayer|antier|antes de ayer), days: -2}
  - {date: (manyana|mnn|maniana), days: 1}
  - {date: anoche, days: -1}
  - {date: esta manana, days: 0, daypart: morning}
  - {date: "esta [misma] tarde", days: 0, daypart: afternoon}
  - {date: "esta [misma] noche", days: 0, daypart: evening}
  - date: "[el] {weekday}"
  - date: "el {short_weekday} !(de|y)"
  - {date: "este [mismo|proximo] ({weekday}|{short_weekday})", which: this}
  - {date: "[el] (proximo {weekday}|{weekday} (proximo|que viene|entrante))", which: next}
  - {date: "[el] ({weekday} pasado !manana|pasado {weekday})", which: last}
  - {date: "([el] {weekday} de esta semana|esta semana [,] [el] {weekday})", which: this}
  - {date: "([el] {weekday} [de] {next_week}|{next_week} [,] [el] {weekday})", which: next_week}
  - {date: "(este|el) {weekend}", which: weekend}
  - {date: "[el] (proximo {weekend}|{weekend} (que viene|proximo))", which: weekend, weeks: 1}
  - date: "{within} {roughly} {days} (dias|dia)"
  - date: "{within} {roughly} {weeks} (semanas|semana)"
  - {date: "de {relative_day} en 8 [dias]", weeks: 1}
  - {date: "de {relative_day} en 15 [dias]", weeks: 2}
  - {date: "{within} un dia", days: 1}
  - {date: "{within} un par de dias", days: 2}
  - {date: (nochebuena|noche buena), day: 24, month: 12}
  - {date: el dia de navidad, day: 25, month: 12}
  - {date: (nochevieja|noche vieja|fin de ano), day: 31, month: 12}
  - {date: "[el dia de] ano nuevo", day: 1, month: 1}
  - {date: el dia de reyes, day: 6, month: 1}

  # Times. An hour has its article, or else something after it that makes it one.
  - {time: "[las] 12 de la manana", hour: 12, half_day: pm}
  - {time: "[las] 12 y media de la manana", hour: 12, half_day: pm, offset: 30}
  - {time: "[{the}] {on_the_clock} {at_night}", daypart: night}
  - {time: "[{the}] {on_the_clock} {small_hours}", half_day: am}
  - {time: "[{the}] {on_the_clock} {at_noon}", half_day: pm}
  - time: "[{the}] ({on_the_clock}|{any_hour}) {half}"
  - {time: "[{the}] ({clock}|{dotted_clock}) [{oclock}]", as_written: true}
  - time: "{the} ({digital}|{compact_clock}|{any_hour}) [{oclock}] !(de {month})"
  - time: "{hour} (en punto|h|hs|hrs|y pico)"
  - time: "{hour} h {minute}"
  - {time: "{digital} !{counted}", sure: false}
  - {time: "[{the}] {hour} y 4º [{half}]", offset: 15}
  - {time: "[{the}] {hour} y media [{half}] !{counted}", offset: 30}
  - {time: "[{the}] {hour} y 3 4º [{half}]", offset: 45}
  - {time: "[{the}] {hour} menos [un] 4º [{half}]", offset: -15}
  - {time: "[un] 4º para {the} {hour} [{half}]", offset: -15}
  - {time: "[{the}] {hour} menos {offset} [{minutes}] [{half}]", backwards: true}
  - time: "({offset} {minutes}|{round_offset}) para {the} {hour} [{half}]"
    backwards: true
    unless_after: [el, dia, somos, para]
  - {time: "[{the}] {hour} y 4º {small_hours}", offset: 15, half_day: am}
  - {time: "[{the}] {hour} y media {small_hours}", offset: 30, half_day: am}
  - {time: "[{the}] {hour} y 4º {at_noon}", offset: 15, half_day: pm}
  - {time: "[{the}] {hour} y media {at_noon}", offset: 30, half_day: pm}
  - time: "entre {the} ({clock}|{hour}) y [{the}] {end_of_range} [{half}]"
  - {time: "[el] (mediodia|medio dia)", hour: 12, half_day: pm}
  - {time: "[la] (medianoche|media noche)", hour: 12, half_day: am}
  - {time: "la hora (de comer|de la comida|del almuerzo)", hour: 2, half_day: pm, vague: true}
  - {time: despues (de desayunar|del desayuno), hour: 9, half_day: am, vague: true}
  - {time: antes de (comer|almorzar), hour: 12, half_day: pm, vague: true}
  - {time: despues de la siesta, hour: 5, half_day: pm, vague: true}
  - {time: despues (de cenar|de la cena), hour: 10, half_day: pm, vague: true}
  - {time: despues de (comer|almorzar), hour: 3, half_day: pm, vague: true}
  - {time: despues (del trabajo|de trabajar), hour: 6, half_day: pm, vague: true}
  - {time: "1º hora [de la manana]", hour: 6, half_day: am, vague: true}
  - {time: 1º hora de la tarde, hour: 3, half_day: pm, vague: true}
  - {time: media manana, hour: 10, half_day: am, offset: 30, vague: true}
  - {time: media tarde, hour: 5, half_day: pm, vague: true}
  - {time: "ultima hora [de la tarde]", hour: 8, half_day: pm, vague: true}
  - time: <(temprano|tempranito|pronto)> ($|,|por favor)
    hour: 6
    half_day: am
    vague: true
    sure: false
    unless_after: [mas, muy, demasiado, hasta]
  - time: "{within} {roughly} {hours_ahead} (horas|hora) [y {minutes_ahead} {minutes}]"
  - time: "{within} {roughly} {minutes_ahead} {minutes}"
  - {time: "{within} media hora", minutes_ahead: 30}
  - {time: "{within} un 4º de hora", minutes_ahead: 15}
  - {time: "{within} hora y media", minutes_ahead: 90}
  - {time: "{within} {hours_ahead} (horas|hora) y media", minutes_ahead: 30}
  - {time: "{within} un par de horas", hours_ahead: 2}
  - {time: (ahora mismo|ya mismo|ahorita|enseguida|inmediatamente|cuanto antes|lo antes posible), minutes_ahead: 0}
  - {time: (salir|salgo|ir|irme|viajar|saliendo) <ahora>, minutes_ahead: 0}
  - {time: ahora, minutes_ahead: 0, sure: false}

  - daypart: "(por la|en la|a la|por las) {daypart}"
  # Alone, "de la tarde" corrects a time that was given before.
  - daypart: "(tren|trenes|1|el|los|horas|{weekday}) <de la {daypart}>"
  - daypart: "de !manana {daypart}"
  - {daypart: "(la {daypart}|!manana {daypart})", sure: false}

  # Numbers
  - {number: un, count: 1, sure: false}
  - {number: "un par [de]", count: 2, sure: false}
  - {number: 1 docena, count: 12, sure: false}
  - {number: media docena, count: 6, sure: false}
  - people: "<{count}> ({people}|{kinds_of_people})"
  - {people: "<un> ({people}|{kinds_of_people})", count: 1}
  - people: "(somos|seremos|seriamos|vamos|iremos|venimos) <{count}> !{unit}"
  - people: "(mesa|reserva|sitio) para <{count}> !{unit}"
  - people: "(grupo|familia|total) de <{count}> !{unit}"
  - people: "<{count}> en total"
  - {people: "((solo|solamente) (yo|para mi)|yo (solo|sola)) !y", count: 1}
  - {companion: "(yo|conmigo)", count: 1}
  - {companion: "(mi|su|un|1) {companion}", count: 1}
  - {companion: "(mis|sus) (padres|abuelos)", count: 2}
  - {companion: "(mis|sus) {count} {kinds_of_people}"}

list_links: ["y", e, con, mas]
