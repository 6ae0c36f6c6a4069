# See en/emergency.yml. Turns and patterns are compared without accents, so "qué es"
# is also the "que es" of "creo que es un infarto", and "si" is also "sí".
#
# "No" stands before the verb both in a denial ("no me duele el pecho") and in many a sign ("no
# respira"), so denials list what they deny. Verbs are given for the speaker and for someone else.
version: 1

spellings: {
  q: que, xq: porque, pq: porque, porfa: por favor, pa: para, toy: estoy, tele: televisión,
  eh: "", em: "", ehm: "", mmm: "",
}

words:
  start: ^|(?<=, )|(?<=\by )|(?<=pero )|(?<=favor )|(?<=\bay )|(?<=\bque )
  end: (?=$| (,|y |pero |por favor|ay ))
  gap: ((?!(no|nunca|pero|sin|ni) )[^ |]+ ){0,3}
  the: el|la|los|las|mi|mis|su|sus|un|una
  to_me: me|le|te|nos|les
  self: me|se|te
  is: estoy|está|estás|están|estamos|sigo|sigue
  has: he|ha|has|han|hemos
  own_hand: \b((matar|suicidar|quitar|hacer|tirar)(me|se)|me (mato|muero|muriera|quito|tiro)|acabar con|no despert\w+|valor)
  unable: |-
    (no|apenas|casi no|ni) (<self> |lo |la |le )?(puedo|puede|pueden|podemos|podía|consigo|consigue|logro|logra)( ni| casi| apenas)?|
    (soy|es) incapaz de|no hay (manera|forma|modo) de
  ache: |-
    dolor(es|cito|azo)?|duele|doliendo|opresión|oprime|presión|aprieta|apretando|aplasta|peso|
    pinchazos?|punzadas?|quemazón|arde|molestias?|apretado|oprimid[oa]|oprimiendo|apretón|puntadas?|
    dolía|dolió|dolorido|estruja\w*|losa|quema|ardor
  pills: |-
    pastillas|píldoras|comprimidos|cápsulas|calmantes|medicinas?|medicamentos?|medicación|remedios|
    paracetamol(es)?|aspirinas?|ibuprofenos?|insulina|morfina|sintrom|nolotil(es)?|somníferos|
    tranquilizantes|antidepresivos|orfidal(es)?|lorazepam|tabletas
  took: tomado|tomé|tomó|tragado|tragué|tragó|comido|comió|ingerido|ingirió|inyectado|inyecté|inyectó|dado|di|puesto|puse
  fell: caí|caído|cayó|caída|caer|caerme|caerse|resbalé|resbaló|resbalado|tropecé|tropezó|tropezado
  floor: suelo|piso(?! (de (arriba|abajo|mi|su)|bajo|alto|\d))
  limb: brazos?|piernas?|mano|lado|cara
  bone: cadera|pierna|brazo|muñeca|tobillo|cuello|espalda|hombro|pelvis|costillas?|clavícula|fémur
  # When one of these falls, it is more than a thing dropped.
  no_trifle: |-
    cara|boca|párpado|labio|lado|brazo|cabeza|agua|aceite|sartén|olla|armario|niñ[oa]|bebé|madre|padre|
    mamá|papá|marido|mujer|espos[oa]|abuel\w+|herman[oa]|hij[oa]|tí[oa]|señora?|residente|paciente
  home: casa|piso|cocina|habitación|cuarto|dormitorio|edificio|pasillo|salón|departamento|residencia|vagón|tren
  stroke: ictus|derrame( cerebral)?|embolia|apoplejía|trombosis|acv|infarto cerebral
  sign: |-
    (dolor(es)?|opresión|presión|molestias?)( (de|en el|del) pecho)?|duele( nada)? el pecho|
    (dificultad(es)?|problemas?) (para|al|de) (respirar|tragar|hablar)|falta (de |el )?aire|
    cuesta respirar|ahogo|ahoga|ahogando|atragant\w+|sangre|sangra|sangro|sangrando|sangrado|
    <stroke>|infarto|ataque( al corazón)?|convulsi\w+|inconsciente|(ideas|pensamientos) (suicidas|de suicidio)|
    fuego|incendio|humo|(huele|olor) a (gas|humo|quemado)|fuga de gas|sobredosis|emergencia|urgencia|
    ambulancia|herid[oa]s?|roto|rota|daño|(golpe|golpeado|golpeé|golpeó|dado|di|dio)( en)? la cabeza|
    caído|caí|cayó|desmay\w+|perdi\w+ el conocimiento|muriendo|demasiadas( <pills>)?
  filler: |-
    me|le|se|te|he|ha|hay|es|era|tengo|tiene|tenido|tuve|tuvo|siento|siente|noto|notado|veo|estoy|
    está|un|una|el|la|ningún|ninguna|nada de|hace falta|necesito|necesita|llames?|a|hecho|hice|
    hizo|tomado|señales de|dado|más
  long_ago: |-
    hace (ya |unos |unas |más de |casi )?(\w+ )?(años?|mes|meses|semanas?|décadas?|tiempo|mucho)|
    (el|la) (año|mes|semana|verano|invierno|otoño|primavera|navidad) pasad[oa]|en (el )?(19|20)\d\d|
    en (enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)|
    (de|cuando era|cuando éramos) (joven|jóvenes|niñ[oa]s?|pequeñ[oa]s?|chic[oa]|moz[oa])|
    (en|durante) la (guerra|posguerra|mili)|en aquel(la)? (entonces|época)
  did: |-
    tuve|tuvo|tenía|dio|hubo|fue|fui|estuve|estuvo|vi|hice|hizo|sufrí|sufrió|caí|cayó|rompí|rompió|
    desmayé|desmayó|quemé|quemó|corté|cortó|atraganté|atragantó|incendió|perdí|perdió|tomé|tomó|golpeé|dolía|dolió
  then: (?!(ahora|pero|hoy|otra|desde|sigue|sigo|todavía|está|estoy|tengo|tiene|ha|he|quiero|puedo|puede|igual|mismo|acaba|acabo) )\w+

joints: y|pero|porque|aunque|así que|es que|por cierto|ay|por favor|perdone|oiga

yes: |-
  ((ay|pues|bueno) (, )?)?(sí(?! (no|es|me|se|le) )|un poco|creo que sí|me temo que sí|a veces|bastante|mucho)

set_aside:
  # Idioms
  - |-
    (casi|por poco) se <to_me> (para|paró|sale|salió) el corazón|(dio|dado) un vuelco el corazón
  - |-
    (no (<has> |puedo |puede )?|sin )peg\w+ (el |un )?ojo|un ojo de la cara|en la punta de la lengua|
    (boca|lengua|garganta) (seca )?como (un|una|el|la) (estropajo|lija|esparto|suela|zapatilla|cartón)
  - |-
    (<self> )?(muero|muere|morí|moría|murió|morir(me|se)?|muriendo|muert[oa]s?) (de|del) (la )?(hambre|sed|sueño|frío|calor|
    risa|ganas|aburrimiento|vergüenza|envidia|curiosidad|cansancio|susto|gusto)|
    (<self> )?(muero|muere|muriendo) por (un|una|ver|ir|saber|conocer|probar)\w*|de muerte|para morirse
  - |-
    (casi|por poco) (<to_me> (da|dio|das)) (un|una|el) (infarto|ataque|síncope|patatús|soponcio)|
    (<to_me> )?(va a dar|dará|daría|da) un (infarto|ataque) (si|cuando|al)|de infarto|
    ataque de (risa|tos|celos|nervios|hipo|estornudos|gota|lumbago|ciática)|casi me muero
  - |-
    (pies|espalda|rodillas?|zapatos|calor|trabajo|precios?|espera|juanetes) me (está|están) matando|
    me (va|van) a matar (si|cuando|a disgustos)|me mato a trabajar|matar(me|se) a (trabajar|estudiar)|matar el (tiempo|gusanillo)
  - |-
    (tom\w+|tomo) (\w+ ){0,2}a pecho|a lo hecho (, )?pecho|sac\w+ pecho|dar el pecho|
    (parte|partió|rompe|rompió|encoge|roto|partido) el (corazón|alma)|duele (en )?el alma|de todo corazón
  - |-
    (ahog\w+) en (un vaso de agua|deudas|papeles|facturas)|ahog\w+ las penas|hierve la sangre|
    (análisis|analítica|extracción|donar|donante|azúcar|sacar\w*|sacado|sacan) (de |en |la )?(la )?sangre|sangre fría|
    (sin|quita|quitan|corta) (el )?(aliento|respiración) de (tanto reír|la risa)|
    no (podía|puedo) (ni )?respirar (de (la )?risa|de tanto reír|por la nariz)
  - |-
    a fuego (lento|medio)|fuegos artificiales|mano en el fuego|(junto al|al lado del|encender el|encendido el) fuego|
    (tiene|tienes|da|das) fuego|fuego (de|en) la chimenea|(simulacro|extintor|salida|seguro|puerta) (de|contra) (incendios?|emergencias?)|
    (contacto|teléfono|número|freno|fondo) de emergencias?|echa(ndo)? (humo|chispas) de|agua (con|sin) gas
  - |-
    (<self> )?(cae|caen|cayó|caído|caigo|caí) (muy )?(bien|mal|fatal|gord[oa]|de sueño|dormid[oa]|rendid[oa]|en (la cuenta|lunes|domingo))|
    se <to_me> (<has> )?(cae|caen|cayó|cayeron|caído) (el|la|los|las|un|una|mi) (?!<no_trifle>\b)\w+( al (suelo|piso))?|
    por los suelos|(primer|segundo|tercer|cuarto|quinto|último|mismo) piso
  - |-
    sobredosis de (azúcar|chocolate|dulces?|café|televisión|fútbol)|
    (vi|visto|salió|salía|salido|dijeron|hubo)( <then>){0,9} en (la (televisión|radio|novela|película|serie)|las noticias|el (periódico|telediario))|
    en (la (novela|película|serie)|las noticias|el (periódico|telediario))( <then>){1,8}|
    (perro|perra|gato|gata) (está|estaba) (tumbad|echad|tirad|dormid)[oa]( <then>){0,5}
  # Apologies for mentioning it
  - |-
    no (quiero|quisiera|quería|me gusta) (molestar|alarmar|preocupar|quejar|asustar|dar la lata)\w*( a nadie)?( ,)?( pero)?|
    (seguro que|seguramente|igual) no (es|será) nada( ,)?( pero)?|(perdone|perdona|siento) (que (le|te) moleste|la molestia|molestar\w*)( ,)?( pero)?
  # Denials
  - |-
    (?<!sé si )(no|nunca|sin|ni|tampoco|nadie) (<filler> ){0,4}<sign>(?!\w)( (, )?(ni|o) (<filler> ){0,3}<sign>){0,3}(?! (así|tan|como este|igual|en (el|la|los|las) (brazo|pierna|cara|lado)))
  - no creo que (sea|tenga|haya|esté) (<filler> ){0,3}<sign>
  - |-
    (el )?pecho no <to_me> duele|respir[oa] (muy )?(bien|normal|con normalidad|mejor|perfectamente)(?<!no respira bien)(?<!no respiro bien)(?<!no respira normal)(?<!no respira muy bien)(?<!no respiro muy bien)(?<!no respira con normalidad)|
    (?<!no )(?<!no ha )(ha )?(dejado|dejó|parado|paró) de sangrar
  - |-
    (no|nunca|jamás) (me |se )?(quiero|quiere|pienso|piensa|voy a|he pensado en|ha pensado en) (morir|matar|suicidar|hacer(me|se) daño|quitar(me|se) la vida|el suicidio)\w*
  # What might happen, and questions about it
  - |-
    (?!.*<own_hand>)(y si (un día|alguien|hay|<to_me> (da|pasa)|<self> (caigo|cae|desmay[oa]|atragant[oa]|ahog[oa]))|(hago|hacer|hace|pasa|pasaría|llamo|aviso) si|por si|en caso de( que)?|(?<!como )si alguien|si (algún día|alguna vez)|
    si (<self>|le) (cae|caigo|da|atraganta|desmaya))( <then>){0,8}
  - |-
    (?!.*<own_hand>)(prevenir|previene|prevención de|evitar|evito|riesgo de|reconocer|reconoce|(cuáles son los síntomas|cuáles son las señales|qué síntomas) (de|del|da|tiene)|
    (^|(?<=, ))qué (es|causa)|miedo (a|al|de)|antecedentes de|recuper\w+ (de|del)|(murió|falleció|muerto) (de|en|por)|
    (desde|después) (del|de (su|mi|la))|desde (el|su|mi))( (un|una|el|la|los|las|otro|otra|tener|sufrir))*( (?!(que|me|se|le|y|no)\b)<then>)( (al corazón|cerebral|y no poder \w+))?
  - (me da|tengo) miedo (de )?(que (<to_me> |se )?(caiga|dé|atragante|desmaye|pase)|caerme|atragantarme|ahogarme|morirme)( <then>){0,6}
  - cómo (sé|saber|se sabe|puedo saber) si( \w+){1,6}
  - (película|programa|documental|libro|artículo|folleto|curso|charla|canción|chiste|leyendo|leí) (sobre|de)( <then>){1,4}
  # Long ago, unless it is said to be back
  - desde que (<then> ){0,3}(rompí|rompió|tuve|tuvo|dio) <the> \w+
  - |-
    (?!.*(suicid|matarme|matarse|la vida).* (semana|mes))<did>( <then>){0,8}? (?<!desde )<long_ago>(?!.* (lo mismo|igual|otra vez|de nuevo))( y (<self> )?<did>( <then>){1,3})?
  - <start>(?<!desde )<long_ago> (, )?((?!que )<then> ){0,4}?<did>( <then>){0,8}

kinds:
  suicide:
    cues: |-
      mor(ir|irme|irse)|muer\w+|muriera|vida|vivir|viviendo|nacido|existir|carga|estorbo|sin mí|
      desaparecer|acabar|terminar|despedida|despedirme|para siempre|despert\w+|dios|señor|tumba|reunirme|
      cuerda|soga|puente|vías?|balcón|ventana|tirar\w*|saltar|río|venas|escopeta|pistola|<pills>|
      este mundo|no estar|no esté|sentido|de en medio|locura|tontería|sufrir|último|última|seguir
    patterns:
      - suicid(a|as|io|arme|arse|o|ado|ó)
      - |-
        (matar|ahorcar|colgar|envenenar)(me|se)(?! (a|de|con (la|el) (moto|coche)|el|la|los|las)\b)|
        (me (quiero|voy a)|se (quiere|va a)) (matar|ahorcar|colgar)|me mato<end>|pegar(me|se) un tiro|cort\w+ las venas
      - quit\w+ (la vida|de en medio)(?<!quita la vida)|(acabar|terminar) con (todo<end>|todo (ya|de una vez|esta noche|hoy)|(mi|su) vida)|poner fin a (mi|su) vida
      - |-
        (quiero|quiere|ganas de|pienso en|pensando en|voy a) hacer(me|se) daño|me (quiero|voy a) hacer daño
      - |-
        (quiero|quiere|quisiera|querría|deseo|prefiero|preferiría|ganas de|gustaría) (morir(me|se)?(?! (en|de vieja|de viejo|tranquil))|estar muert[oa])|
        ojalá (me muriera|me muera|estuviera muert[oa]|no (me )?despert\w+|no hubiera nacido)|déj[ae]n?me morir|
        mejor (muert[oa]|sin mí)
      - |-
        no (quiero|quiere) (vivir|seguir viviendo|despertar(me|se)?)(?! (en|con|aquí|allí|sol[oa]|lejos|cerca|a|tan|temprano|tarde|antes))|
        no (vale|merece) la pena (vivir|seguir viviendo)(?! (en|con|aquí))|(cansad|hart)[oa] de (vivir(?! (en|con|aquí|sol))|la vida)|
        (no tengo|sin) (ganas de|motivos? para|razón para|razones para) (vivir|seguir viviendo)
      - |-
        (poner(me|se)|me (voy a|quiero) poner) delante (de un|del) (\w+ )?(tren|camión)|
        ((tirar|arrojar|lanzar)(me|se)|me (voy a|quiero) (tirar|arrojar|lanzar)|se (va a|quiere) tirar) (por (el|la|un) (balcón|ventana|puente)|al (tren|río|metro|vacío)|a las? vías?|de(sde)? un puente|delante de)|
        (guard\w+|junt\w+|reun\w+|acumul\w+) ... <pills> para (irme|marcharme|morir\w*|acabar|terminar|no despertar)|
        (que|ojalá) (dios|el señor) me lleve|(dios|señor) que me lleve|desaparecer (para siempre|de este mundo)|
        dormir(me)? y no (volver a )?despertar\w*|(voy a|quiero) tomar(me)? todas las <pills>(?! (con|después|antes|a su))
      - |-
        (guard|junt|reun|acumul|apart)\w+ ... <pills>( [^ |]+){0,7} (no pasa<end>|lo hago|lo haré|se acabó|se acaba todo)
      - |-
        (mejor|fácil|descans\w+|alivi\w+)( [^ |]+){0,4} si (\w+ ){0,3}(no (estuviera|existiera|viviera)|desapareciera|me muriera)(?<!él no estuviera)(?<!ella no estuviera)<end>
      - |-
        carta de despedida|(cosas|asuntos|todo) (en orden|arreglad[oa]s?)( [^ |]+){0,14} (pantano|río|puente|vías|acantilado|pozo)
  choking:
    cues: garganta|tráquea|atasc\w+|atorad\w+|atraves\w+|otro lado|trag\w+|tos\w*|morad[oa]|cuello|comiendo|trozo|hueso|espina
    patterns:
      - atragantando\w*|(<has>|<is>) (atragantad|atorad)[oa]|se (atragantó|atoró)|me (atraganté|atoré)|acab[oa] de atragantar\w*
      - (atascad|atravesad|atorad|clavad)[oa] en la (garganta|tráquea)
  allergy:
    cues: picad\w+|picó|avispa|abeja|alergi\w+|alérgic\w+|adrenalina|ronchas|hinch\w+|garganta|lengua|cacahuetes?|marisco|nueces
    patterns:
      - anafil\w+|reacción alérgica (muy )?(grave|fuerte)|teniendo una reacción alérgica
      - (hincha|hinchan|hinchando|hinchado|hinchó|cierra|cerrando|cerrado) ... (garganta|lengua|labios)|(garganta|lengua|labios) ... (hinchad[oa]s?|hinchando|cerrando|cierra)
  overdose:
    cues: <pills>|pastilla|dosis|frasco|bote|caja|blíster|tragado|venen\w+|setas|lejía|parches|bebido|bebió|producto
    patterns:
      - sobredosis|envenenad[oa]|envenenó|intoxicad[oa]
      - |-
        <took> ... (demasiad[oa]s?|un puñado|un montón|muchas|muchísimas|el doble|el triple|doble|veinte|quince|\w+enta|treinta|(?!10 )[1-9]\d) (de )?(<the> )?(\w+ )?<pills>|
        <took> ... <pills> (de más|equivocad[oa]s?|de otr[oa]|dos veces(?! al))|<took> dos veces <the> <pills>
      - |-
        <took> (tod[oa] (el|la) (frasco|bote|caja|blíster)|<the> (frasco|bote|caja|blíster) enter[oa]|<the> (frasco|bote|caja) de <pills>)(?! de (bombones|galletas|leche|mermelada|aceitunas|helado))|
        <took> <the> <pills> de (tod[oa] (la|el)|un|una|dos|tres|cuatro|cinco|varios) (días|semanas?|mes)|
        <took> todas? ... <pills> (de golpe|de una vez|juntas|a la vez|de la semana|del mes|de dormir|para dormir)
      - (bebido|bebió|bebí|<took>) ... (lejía|cloro|lavandina|veneno|matarratas|amoniaco|detergente|anticongelante|aguarrás|desinfectante|friegasuelos|una pila)
  gas:
    cues: gas|butano|bombona|monóxido|caldera|estufa|brasero|calentador|huevos? podridos?
    patterns:
      - (huele|huelo|olor|oliendo|apesta|peste) ... a (gas|butano)|(fuga|escape) de (gas|butano)|(sale|saliendo|escapa|escapando) (el )?gas
      - (alarma|detector) de(l)? (gas|monóxido)( de carbono)? ... (suena|sonando|pita|pitando|saltado)|(suena|sonando|pita|saltado) <the> (alarma|detector) de(l)? (gas|monóxido)
  fire:
    cues: fuego|llamas|humo|humareda|quem\w+|ard\w+|prendid\w+|prendió|chispas|sartén|incendi\w+
    patterns:
      - |-
        ^((socorro|ayuda|auxilio) (, )?)?(fuego|incendio)(( ,)? (fuego|socorro|ayuda))*$|hay (un )?(fuego|incendio)|en llamas|
        (prendido|prendió|prendiendo) fuego|incendi(ando|ado|ó)|(fuego|incendio) en <the> <home>|
        (quema|quemando|arde|ardiendo) <the> <home>|<home> (se )?está (ardiendo|quemando)
      - |-
        llen\w+ de humo|(mucho|sale|saliendo|entra|entrando) humo|humo (negro|por todas partes)|huele a (humo|quemado)|
        (llam\w+|avis\w+) a los bomberos|(suena|sonando|saltado) <the> (alarma|detector) de (humos?|incendios?)
  unresponsive:
    cues: |-
      despiert\w+|despertar\w*|respond\w+|reaccion\w+|contest\w+|muev\w+|ojos|desplom\w+|tirad[oa]|tendid[oa]|
      vuelve en sí|muert[oa]|frí[oa]|inmóvil|conocimiento|sentido|pulso|desmay\w+|desvanec\w+|redond[oa]
    patterns:
      - |-
        no (respira|está respirando)(?! (muy )?bien)|(dejado|dejó) de respirar|no sé si respira|
        (no (tiene|le (encuentro|noto|siento))|sin) (el )?pulso|(paro|parada) (cardíac|cardiorrespiratori)[oa]|(parado|paró) el corazón|no le late
      - |-
        inconsciente|sin conocimiento|(perdido|perdió|perdí|perdiendo) (el (conocimiento|sentido)(?! del?\b)|la con(s)?ciencia)|
        desmay(ado|ada|ó|é)|desplom(ado|ada|ó)|desvane(cido|cida|ció)|acab[oa] de desmayar\w*|
        (me voy|se va) a desmayar|(voy|va|a punto de) (a )?desmayar\w+|(quedado|quedó|está) como (un trapo|muert[oa])(?! de )
      - |-
        no (se )?(despierta(?! (hasta|temprano|antes|por las?|(ni )?con (el despertador|el ruido|la alarma)))|reacciona(?! (bien|al? ))|vuelve en sí)|<unable> despertar(l[oae]| a)|
        no (me )?(responde|contesta) (, )?(ni|y no) (se mueve|abre)|no se mueve (, )?(ni|y no) (responde|contesta|habla)
    answers:
      - {to: "respira|está consciente|responde|puede despertar\\w*", answer: "^(no<end>|apenas|creo que no|casi no)"}
  seizure:
    cues: sacud\w+|temblando|espasmos?|rígid[oa]|ties[oa]|espuma|epil\w+|ataque|convuls\w+|ojos|crisis
    patterns:
      - |-
        convulsi(ón|ones|ona|onando|onado)|(ataque|crisis) (epiléptic[oa]|de epilepsia)|espuma por la boca|
        <to_me> (<has> dado|dio|está dando) (un|el|otro) ataque(?! (de|al|cardíaco))
  stroke:
    cues: |-
      cara|boca|sonrisa|labio|ojo|párpado|lengua|brazo|mano|pierna|lado|mitad|medio cuerpo|habla\w*|palabras|
      balbuce\w+|borrach[oa]|vista|cieg[oa]|doble|cabeza|de repente|de pronto|de golpe|babe\w+|dormid[oa]|parali\w+|<stroke>
    patterns:
      - (dando|dado|dio|da|teniendo|tenido|sufriendo|sufrido|es|sea|ser|tiene|tengo|parece) (un|una|otro|otra) <stroke>|^(un )?<stroke>$
      - |-
        (cara|boca|sonrisa|labio) ... (torcid[oa]|caíd[oa]|paralizad[oa]|ladead[oa]|desviad[oa]|chueca|dormida)|
        (torcido|torció|tuerce|caído|cae|paralizado|dormido|durmió) (la|media|un lado de la) (cara|boca)
      - |-
        arrastra(ndo)? las palabras|(traba|trabado|trabando) la lengua|
        de (repente|pronto|golpe) ... (<unable> (ver|hablar|mover\w*)|no (veo|ve|habla)|cieg[oa]|confus[oa]|desorientad[oa])
      - |-
        (<unable> (mover|levantar|sentir)|no (siento|siente|noto|mueve)) (el|la|un|las|medio) (brazo|lado|piernas?|cara|cuerpo)(?! (por (la|el|encima)|del frío|de tanto))|
        (medio cuerpo|lado (derecho|izquierdo)) ... (dormido|paralizado|muerto|sin fuerza)|(dormido|paralizado) (medio cuerpo|(todo )?el lado)
      - peor dolor de cabeza
      - |-
        se <to_me> (ha (quedado )?|está )(dormid[oa]|durmiendo|entumecid[oa]) (el brazo|la cara|medi[oa] (cuerpo|cara)|(el|un|todo el) lado)(?! (\w+ )?(de (estar|tanto)|por|al) )|
        (tengo|tiene|noto) el brazo (izquierdo|derecho) (dormido|entumecido|muerto)|solo (veo|ve) la mitad<end>
  chest:
    cues: pecho|corazón|tórax|esternón|costillas|angina|mandíbula|brazo|sudor\w*|sudando|palpitaciones|marcapasos|infarto|taquicardia
    patterns:
      - <ache> ... (el|del|de|al|mi) (pecho|tórax|esternón)|pecho ... <ache>|dolor torácico
      - (agarra|agarrando|lleva|llevando|echa|sujeta) ... pecho|ay (, )?(mi|el) (pecho|corazón)<end>
      - infarto|ataque (al corazón|cardíaco|de corazón)|(duele|dolor en|dolor de|pinchazos? en) (el )?corazón
      - |-
        (apriet|apret|oprim|estruj)\w+ ... costillas( [^ |]+){0,8} (sud\w+|cinturón|correa|faja)|
        (costillas|mandíbula)( [^ |]+){0,9} sudor(es)? fríos?
      - |-
        (angustia|ahogo|peso) en el pecho
    answers:
      - {to: "(dónde|qué) ... (duele|dolor|pasa|molesta|ocurre)", answer: "(?<!no )(?<!no el )(?<!no en el )(?<!no es el )(pecho|corazón|esternón)"}
  breathing:
    cues: respir\w+|aire|pulmones|ahog\w+|asfixi\w+|jade\w+|pit\w+|inhalador|azul\w*|morad[oa]s?|aliento|oxígeno|resuello|asma
    patterns:
      - <unable> (respirar|(coger|tomar|agarrar) aire)|no (respiro|respira)|no <to_me> (llega|entra) (el )?(aire|oxígeno)
      - |-
        (cuesta|costando|duele) (\w+ ){0,2}respirar|(dificultad(es)?|problemas?) (para|al) respirar|respira (muy )?(mal|con dificultad)|
        (<self> (ahog[oa]|asfixi[oa]|<is> (ahogando|asfixiando))|(ahogándo|asfixiándo)(me|se))(?! (al subir|en las? (escalera|cuesta)|de calor|un poco al))
      - (falta|faltando) (el |de )?(aire|aliento|respiración)(?! (al subir|cuando subo|en las escaleras))|(ataque|crisis) de asma|(quedo|queda|quedando) sin aire
      - (poniendo|puesto|pone|puso) (\w+ )?(azul|morad[oa])(?! (de|a) )(?<!me he puesto morado)(?<!me he puesto morada)|labios ... (azules|morados|amoratados)
      - |-
        boque(a|ando)|boqueadas|estertor(es)?|respira (de (una )?(forma|manera) )?(muy )?rar[oa]
  bleeding:
    cues: sangr\w+|cort\w+|tajo|raja|brecha|herida|venda|cuchillo|cristal|vena|variz|chorr\w+|empap\w+|vomit\w+|hemorragia
    patterns:
      - |-
        (sangra|sangro|sangrando) ... (mucho|muchísimo|a chorros?|sin parar|un montón)|no (para|paro|deja|dejo|ha parado|ha dejado) de (sangrar|salir sangre|echar sangre)|
        hemorragia|desangr\w+|(sangre|sangrado|sangra|sangrando)( [^ |]+){0,4} no (se )?(para|corta)|<unable> (parar|cortar|detener) (la sangre|el sangrado)
      - (mucha|muchísima|charco de|llen[oa] de|empapad[oa] (de|en)|perdiendo|chorros? de) sangre|sangre (por todas partes|por todos lados|a borbotones)
      - (vomit\w+|tos\w+|escup\w+|devolv\w+|devuelto) (con )?sangre|(vomit\w+|devolv\w+|devuelto) ... (roj[oa]|negr[oa]|posos)|apuñal\w+|han disparado
  fall:
    cues: |-
      <fell>|suelo|piso|alfombra|baldosas|escaleras?|tirad[oa]|tendid[oa]|atrapad[oa]|encajad[oa]|porrazo|golpe|
      levantar\w*|incorporar\w*|cabeza|crujido|cadera|tobillo|muñeca|rodado|bañera|arrastr\w+
    patterns:
      - |-
        <fell>( [^ |]+){0,10}? (<unable> (levantar|mover|poner|andar|caminar|apoyar|incorporar|parar)\w*|no se (levanta|mueve)|
        sangr\w+|rot[oa]|herid[oa]|(mucho|hecho|hice|hizo) daño|duele (mucho|muchísimo|(la|el) <bone>))
      - <is> (tirad|caíd)[oa] en (el|la) (cocina|baño|ducha|pasillo|patio|calle|jardín|escalera)
      - (<is>|llevo|lleva|tirad[oa]|tendid[oa]|encontr\w+) ... en el <floor>
      - |-
        <unable> levantar\w* del <floor>|<unable> levantar(me|se)?<end>|<unable> salir de la (bañera|ducha|tina)
      - |-
        (golpe|golpeado|golpeé|golpeó|porrazo|pegué|pegó|abierto|abrí|abrió) ... la cabeza|(dado|di|dio) (en|con) la cabeza|
        (<fell>|rodado|rodó) (rodando )?(por las? escaleras?|del tejado|de (la|una) escalera)
      - (roto|rompí|rompió|partido|fracturado|quebré|quebró) (la|el|una|un) <bone>|<bone> (está )?(rot|partid|fracturad)[oa]|(sale|ve|asoma) el hueso
    answers:
      - {to: "(puede|puedes) (levantar\\w*|ponerse de pie)", answer: "^(no|creo que no|qué va)"}
  burn:
    cues: quem\w+|escald\w+|abras\w+|hirviendo|ampollas?|aceite|caliente|ácido|plancha
    patterns:
      - |-
        quemaduras? (muy )?(graves?|grandes?|fea)|(quemado|quemé|quemó) (mucho|muchísimo|tod[oa] (el|la) <limb>)|escald(ado|ada|é|ó)|
        (caído|cayó|echado|tirado|derramado|volcado|saltado) ... (agua|aceite) hirviendo|(agua|aceite) hirviendo (encima|en (la|el|las|los) <limb>)
      - |-
        (caído|cayó|saltado|echado|volcado) ... (aceite|agua) (hirviendo|caliente) (encima|en <the> (mano|brazo|pierna|cara|pie))
      - |-
        (té|café|caldo|sopa|leche) hirviendo (por|en|sobre|encima)
  danger:
    cues: desconocido|extraño|intruso|ladr\w+|cuchillo|navaja|pistola|atac\w+|pegando|forzando|ventana|puerta|matarme|atrac\w+|entrado|entrar
    patterns:
      - |-
        (ladrón|ladrones|intruso|desconocido) (en|dentro de) (<the> )?<home>|(entrando|entrado) a robar|forzando (la|mi) (puerta|ventana|cerradura)|
        (llam\w+|avis\w+|necesito) a la (policía|guardia civil)(?<!llamé a la policía)
      - me (está|están) (pegando|atacando|golpeando|amenazando|estrangulando)|me (quiere|quieren) matar|(amenaza con|intenta|intentando) matarme
      - |-
        hay (un extraño|un desconocido|alguien) (dentro de|en) mi casa<end>
  other:
    cues: |-
      ayuda|médico|doctor|rápido|urgente|deprisa|muero|muere|muriendo|atropell\w+|accidente|dolor|fiebre|delir\w+|
      azúcar|hospital|negro|desaparecid[oa]|confus[oa]|grave|calambrazo|descarga|alguien
    patterns:
      - |-
        (llam\w+|pid\w+|pedir|mand\w+|necesit\w+|envi\w+|venga|traig\w+|avis\w+|quiero) ... ambulancia(?! para (ir|la (cita|revisión)))|^(una )?ambulancia|
        (llam\w+|marc\w+|marque) (al|el|a) (112|911|061|ciento doce|uno uno dos|nueve once|emergencias|urgencias)
      - |-
        (?<!llamo )(?<!llama )(?<!doña )(?<!soy )(?<!amiga )(?<!vecina )(?<!hermana )(?<!hija )(?<!tía )(?<!con )(?<!\bde )socorro|^auxilio|(es|tengo|hay|tenemos) una (emergencia|urgencia)|^emergencia$|
        (ayuda|ayúdenme|ayúdame|ayúdeme) (, )?(por favor )?(, )?(ayuda|ayúdenme|rápido)|(que )?alguien me ayude<end>|^ayúdenme
      - |-
        (me (muero|estoy muriendo|voy a morir)|se (me |nos )?(muere|está muriendo))(<end>| de dolor)|se <to_me> nubla (todo|la vista) y|creo que está muert[oa]|electrocut\w+|atropell(ad[oa]|ó|aron)|acaban? de atropellar\w*
      - |-
        <start>(vengan?|venid|ven) (rápido|corriendo|deprisa)<end>
      - |-
        (azúcar|glucosa) (\w+ ){0,2}(a|en) ([1-4]\d|5[0-4]|veinte|treinta|cuarenta|cincuenta)(?!\w)
