# See en/hints.yml. Model-written and model-labelled, for training.

choices:
  - sopa: Necesito entrar en calor | Algo de cuchara
    un bocadillo: Algo para comer por el camino | Lo que sea entre pan y pan
  - carne: Me apetece un buen chuletón | Necesito hierro
    pescado: Algo del mar | Hoy es vigilia
    verduras: Soy vegetariana | Algo de la huerta
  - una infusión: El café me altera | Algo con hierbas
    café: Necesito espabilarme | Lo que tenga más cafeína
  - cerveza: Me tomaría una caña | Algo con espuma
    vino: Una copa de tinto | Algo de uva
    un refresco: Tengo que conducir | Nada de alcohol
  - pequeño: Solo quiero probarlo | Tengo poca sed
    mediano: Ni mucho ni poco | El de en medio
    grande: El mayor que tenga | Vengo muerto de sed
  - agua sin gas: Las burbujas me dan hipo | Del grifo me vale
    agua con gas: Con burbujas | Me gusta que pique
  - leche entera: Cuanto más cremosa mejor
    leche desnatada: Estoy contando calorías | La que menos engorde
    leche de avena: No tolero la lactosa | Algo vegetal
  - ventanilla: Me gusta ver el paisaje | Quiero apoyar la cabeza
    pasillo: Me levanto mucho | Necesito estirar las piernas
  - primera clase: El dinero no es problema | Quiero ir como un rey
    turista: Cuanto más barato mejor | Voy justa de dinero
  - solo ida: No pienso volver | Me traen en coche
    ida y vuelta: Regreso el domingo | Solo voy a pasar el día
  - por la mañana: Soy muy madrugador | Antes de comer
    por la tarde: Después de la siesta | No me gusta madrugar
    por la noche: Después de cenar | Cuando haya oscurecido
  - en efectivo: Llevo billetes | Tengo suelto
    con tarjeta: No llevo nada encima | ¿Tiene datáfono?
  - dentro: Hace frío en la calle | Va a llover
    en la terraza: Hace un día precioso | Vengo con el perro
  - para llevar: Tengo prisa | Me lo tomo en la oficina
    para tomar aquí: Me voy a sentar un rato | Espero a una amiga
  - en tren: Me gusta ir sobre raíles | Me da miedo volar
    en avión: Por el aire se llega antes | Tengo puntos de la aerolínea
  - helado: Quiero refrescarme | Algo bien frío
    fruta: Algo sano | Estoy a dieta
  - el sábado: Entre semana trabajo | El fin de semana
    el lunes: A principios de semana | En día laborable
  - Fráncfort del Meno: La de los bancos | La del aeropuerto grande
    Fráncfort del Óder: La de la frontera con Polonia | La pequeña del este

undecided: >-
  Me da igual | Cualquiera me vale | Lo que usted diga | Elija usted | Todo suena bien | No me
  decido | ¿Qué me recomienda? | Sorpréndame | ¿Qué diferencia hay? | Lo de siempre | Algo rico

requests:
  subir la calefacción: Aquí hace un frío que pela | Se me ve el aliento
  abrir la ventana: El ambiente está muy cargado | Me vendría bien un poco de aire
  encender la luz: No veo ni torta | Está oscureciendo
  poner música: Qué silencio hay aquí | Echo de menos una buena canción
  leer las noticias: A saber qué pasa por el mundo | Hoy no ha llegado el periódico
  saber qué tiempo hace: No sé si coger el paraguas | Tengo ropa tendida
  traer algo de beber: Tengo la garganta seca | Mi vaso está vacío
  comer algo: Me suenan las tripas | El desayuno queda ya muy lejos
  buscar un tren más tarde: A esa hora sigo en la cama | No salgo de trabajar hasta las seis
  buscar un tren más temprano: Así me pierdo el principio de la reunión | Llegaría con la lengua fuera
  saber el precio: No sé si me alcanzará | Espero que no sea un dineral
  pedir un taxi: Andando no llego | Ya no pasan autobuses
  contar un chiste: Hace días que no me río | Qué tarde más seria
  consejos para dormir: Me conozco el techo de memoria | Oigo dar todas las horas
  hablar más despacio: No me da tiempo a apuntarlo | Va usted como una moto
  saber la hora: Se me ha parado el reloj | No sé si será ya hora de comer
  llamar a mi hija: Hace días que no sé de mi hija | Me gustaría oír la voz de mi niña
  pedir un café: Se me cierran los ojos | Qué bien huele esa cafetera

no_requests:
  subir la calefacción: Qué calentito se está | En casa de mi hermana siempre hace frío
  abrir la ventana: Qué ventana tan bonita | Corre un aire muy agradable
  encender la luz: Veo perfectamente | Qué lámpara tan mona
  poner música: Mi padre tocaba el piano | Disfruto del silencio
  leer las noticias: Mi sobrino es periodista | Ya estoy al día de todo
  saber qué tiempo hace: Ayer llovió mucho | Me regalaron un paraguas
  traer algo de beber: Acabo de beber | Este vaso era de mi madre
  comer algo: He comido de maravilla | Mi nuera cocina bien
  buscar un tren más tarde: Esa hora es perfecta | Me gustan los trenes
  buscar un tren más temprano: Llego con tiempo de sobra | La reunión fue bien
  saber el precio: Ya está pagado | Antes todo era más barato
  pedir un taxi: Mi vecino es taxista | Me gusta ir andando
  contar un chiste: Ayer me reí mucho | Mi tío era muy gracioso
  consejos para dormir: Duermo como un lirón | Tengo colchón nuevo
  hablar más despacio: Le sigo perfectamente | Tiene una voz agradable
  saber la hora: Este reloj era de mi abuelo | Siempre soy puntual
  llamar a mi hija: Mi hija es maestra | Mi hija acaba de irse
  pedir un café: Ya he tomado café | En Colombia cultivan café
