welcome:
  act: AskTask
  direct: Información de trenes. ¿De dónde a dónde?
  softened: Información de trenes. ¿Desde dónde <quiere> viajar, y adónde?
made_up:
  act: Declare
  warning: Este horario es inventado, así que no sirve para viajar.
what_next:
  act: AskTask
  direct: ¿Qué viaje busco?
  softened: ¿Qué viaje <quiere> que <le> busque?
help:
  direct: Busco horarios de trenes. <Dígame> el origen, el destino, el día y la hora.
  details:
    - Después <puede> pedirme un tren anterior o posterior, o la vuelta.
    - También sé cuánto dura el viaje y dónde hay que hacer transbordo.

ask_origin_destination:
  direct: ¿De dónde a dónde?
  softened: ¿Desde dónde <quiere> viajar, y adónde?
  indirect: Me ayudaría saber dónde empieza y dónde acaba <su> viaje.
  details:
    - Basta el nombre de la ciudad para su estación principal.
    - <Puede> decirme también el día y la hora.
  again:
    - ¿De qué estación <sale>, y a cuál <va>?
    - Por favor, <diga> desde, y una estación, y luego hasta, y la otra.
ask_origin:
  direct: ¿Desde dónde?
  softened: ¿Desde dónde <quiere> salir?
  indirect: Me ayudaría saber de dónde <sale>.
  details:
    - Basta con el nombre de la ciudad.
    - Entenderé que es su estación principal.
  again:
    - ¿De qué estación <sale>?
    - Por favor, <diga> solo el nombre de la ciudad de salida.
ask_destination:
  direct: ¿Adónde?
  softened: ¿Adónde <quiere> ir?
  indirect: Me ayudaría saber adónde <va>.
  details:
    - Basta con el nombre de la ciudad.
    - Entenderé que es su estación principal.
  again:
    - ¿A qué estación <va>?
    - Por favor, <diga> solo el nombre de la ciudad de llegada.
ask_date:
  direct: ¿Qué día?
  softened: ¿Qué día <quiere> viajar?
  indirect: ¿<Tiene> algún día pensado?
  details:
    - Me vale un día de la semana o una fecha.
    - Los trenes cambian según el día.
  again:
    - ¿Qué día <viaja>?
    - Por favor, <diga> solo el día, por ejemplo mañana, o el viernes.
ask_time:
  direct: ¿A qué hora?
  softened: ¿A qué hora <le> vendría bien?
  indirect: ¿<Tiene> alguna hora pensada?
  details:
    - Puedo buscar por hora de salida o de llegada.
    - También me vale por la mañana o por la tarde.
  again:
    - ¿A qué hora <quiere> viajar?
    - Por favor, <diga> solo una hora, por ejemplo las nueve de la mañana.

journey:
  act: Declare
  direct: "De {origin} a {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}]: salida a {departure:time}, llegada a {arrival:time}[ {arrival_day:date:de}][, con {changes:transbordo|transbordos:masculine}]."
  softened: De {origin} a {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}], <podría> salir a {departure:time} y llegar a {arrival:time}[ {arrival_day:date:de}][, con {changes:transbordo|transbordos:masculine}].
  indirect: De {origin} a {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}], quizá <le> venga bien el tren de {departure:time}. <Llegaría> a {arrival:time}[ {arrival_day:date:de}][, con {changes:transbordo|transbordos:masculine}].
  details:
    - Hay que cambiar de tren en {via}.
    - El viaje dura en total {minutes:minutes}.
    - Con menos transbordos, <puede> salir a {easier_departure:time} y llegar a {easier_arrival:time}.
    - Si <quiere> un tren anterior o posterior, o la vuelta, no <tiene> más que pedirlo.
none_that_day:
  act: Declare
  warning: No hay nada {wanted:date}[, {timing.doing} {missed:time}].
no_journey:
  act: Declare
  direct: No encuentro ningún tren de {origin} a {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}].
  softened: Me temo que no encuentro ningún tren de {origin} a {destination} {day:date}[, {timing.doing} {asked:time}][ {part.when}].
  details:
    - <Podría> probar otro día, o una estación cercana más grande.
outside_timetable:
  act: Declare
  direct: Ese día queda fuera del horario, que va desde {first:day} hasta {last:day}.
  softened: Me temo que ese día queda fuera del horario, que va desde {first:day} hasta {last:day}.
none_quicker:
  act: Declare
  direct: Ninguno de los siguientes es más rápido. Este tarda {minutes:minutes}.
  softened: Me temo que ninguno de los siguientes es más rápido. Este tarda {minutes:minutes}.
no_journey_yet:
  act: Declare
  direct: Primero tengo que <buscarle> un tren.
duration:
  act: Declare
  direct: Tarda {minutes:minutes}.
  softened: El viaje <le> llevaría {minutes:minutes}.
  details:
    - Es decir, desde {departure:time} hasta {arrival:time}.
times:
  act: Declare
  direct: <Su> tren[, {train},] sale de {origin} a {departure:time}, y la llegada es a {arrival:time}[ {arrival_day:date:de}].
direct_train:
  act: Declare
  direct: Es directo.
  softened: No <tendría> que hacer transbordo.
  details:
    - <Puede> seguir en <su> asiento hasta {destination}.
changes:
  act: Declare
  direct: Transbordo en {via}. <Tiene> al menos {shortest_change:minutes}.
  softened: <Haría> transbordo en {via}, con al menos {shortest_change:minutes} para cambiar de tren.

no_tickets:
  direct: No puedo reservar ni vender billetes.
  softened: Me temo que no puedo reservar ni vender billetes.
  details:
    - Solo conozco los horarios, así que <pregunte> a la compañía ferroviaria.
no_prices:
  direct: No conozco los precios.
  softened: Me temo que no conozco los precios.
  details:
    - Solo conozco los horarios, así que <pregunte> a la compañía ferroviaria.
no_platforms:
  direct: No conozco los andenes.
  softened: Me temo que no conozco los andenes.
  details:
    - Aparecen en el panel de salidas de la estación.
no_delays:
  direct: No tengo información de retrasos ni cancelaciones.
  softened: Me temo que no tengo información de retrasos ni cancelaciones.
  details:
    - Solo conozco los horarios previstos, así que conviene comprobarlo antes de salir.
no_services:
  direct: No tengo información de los servicios del tren ni de la estación.
  softened: Me temo que no tengo información de los servicios del tren ni de la estación.
  details:
    - Solo conozco los horarios, así que <pregunte> a la compañía ferroviaria.
no_staff:
  direct: <Pregunte> a la compañía ferroviaria o en la estación. Yo no puedo <pasarle> con nadie.
no_via:
  direct: No puedo elegir el recorrido.
not_listed:
  act: RequestRephrase
  direct: No conozco ninguna estación llamada {said}.

heard_origin: desde {origin}
heard_destination: a {destination}
heard_date: "{date}"
heard_time: "[{timing.doing} ]{time}"
heard_pick: "{pick.which}"
heard_daypart: "{daypart.when}"

forms:
  topic:
    find_train: {name: un viaje en tren}
  pick:
    first train: {name: el primer tren, which: el primer tren}
    last train: {name: el último tren, which: el último tren}
    next train: {name: el próximo tren, which: el próximo tren}
    any train: {name: cualquier tren, which: a cualquier hora}
  timing:
    leave after: {name: la salida, doing: a partir de}
    arrive by: {name: la llegada, doing: llegando antes de}
  daypart: &dayparts
    morning: {name: la mañana, when: por la mañana}
    afternoon: {name: la tarde, when: por la tarde}
    evening: {name: la noche, when: por la noche}
    night: {name: la madrugada, when: de madrugada}
  part: *dayparts
  slot:
    origin: {name: el origen}
    destination: {name: el destino}
    date: {name: el día}
    time: {name: la hora}
    daypart: {name: la parte del día}
    timing: {name: el tipo de hora}
    pick: {name: el tren}
