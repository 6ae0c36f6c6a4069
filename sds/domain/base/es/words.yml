# See en/words.yml. Words are compared without accents, so "sí" (yes) is also "si" (if).

yes:
  - (sí|sip|síí|sisi|correcto|exacto|exactamente|efectivamente|claro|cierto|afirmativo|justo)
  - (sí|claro|desde luego|por supuesto|seguro|creo|me parece|supongo|me temo|yo diría|diría|parece) que sí
  - sí (que|) (es|está) (correcto|cierto|verdad|eso|así|bien)
  - sí (señor|señora|hombre|mujer)
  - (es|eso es|así es|está|todo) (correcto|cierto|verdad|perfecto)
  - (eso es|así es|eso mismo|ese mismo|esa misma|eso sí|es eso|ese es|eso quiero|eso he dicho|eso dije)
  - (por supuesto|desde luego|sin duda|cómo no|por qué no|adelante|hágalo|hazlo|ya lo creo|en efecto)
  - (confirmo|confirmado|lo confirmo|estoy de acuerdo|eso creo|eso parece|tiene razón|tienes razón)
  - (sería|estaría) (estupendo|perfecto|genial|bien|muy bien)
  - (me parece|suena|me viene|me va) (bien|muy bien|perfecto|estupendo|correcto)

weak_yes:
  - (vale|ok|okay|okey|de acuerdo|bien|muy bien|está bien|estupendo|perfecto|genial|fenomenal|listo)
  - (venga|dale|órale|ándale|sale|va|seguro|conforme|sin problema|no hay problema|eso)
  - lo (probaré|intentaré|haré|probaremos|intentaremos|haremos)
  - (me sirve|me vale|ese me sirve|ese me vale|supongo|me imagino)
  - (un poco|un poquito|algo|a veces|a menudo|siempre|mucho|muchísimo|bastante)

scraps_of_yes:
  - (que sí|eso es|parece bien|razón)
scraps_of_no:
  - (nos|non|me temo)

no:
  - (no|nop|nunca|jamás|incorrecto|negativo|tampoco|qué va|ni hablar|para nada|en absoluto|nada de eso)
  - no (señor|señora|hombre|mujer|exactamente|del todo|mucho|demasiado|especialmente|que yo sepa)
  - (todavía|aún|ahora|eso|así|mejor|que|ya|ese|que yo sepa|realmente) no
  - (eso|) (está mal|es incorrecto|es un error)
  - (eso|) no es (correcto|eso|así|cierto|verdad|lo que he dicho|lo que dije|lo que quiero)
  - (claro|desde luego|por supuesto|creo|me parece|me temo|prefiero|la verdad es|diría|parece|seguro) que no
  - no (lo|) creo
  - (se ha|te has) (equivocado|confundido)
  - (se equivoca|te equivocas|de ninguna manera|de ningún modo)
  - (me ha|me has) (entendido|oído) mal

# "No" also negates a verb. With more after it, as in "no puedo dormir", it answers nothing.
weak_no:
  - no (lo|la|le|me|se|) (es|está|estoy|soy|tengo|tiene|hay|ha|he|quiero|quiere|hace|hago|duele|parece)
  - no (hace falta|es necesario)
  - (ninguno|ninguna|nada|nada de nada|apenas|casi nunca|rara vez|casi nada)

middle:
  - (yo|) no (lo|) (sé|recuerdo) (bien|muy bien|seguro|)
  - no me acuerdo
  - no estoy (muy|del todo|) (seguro|segura)
  - (no tengo|) ni idea
  - no (tengo idea|sabría decirle|sabría decirte|sabría decir|le sé decir)
  - (quizá|quizás|tal vez|a lo mejor|puede ser|puede que sí|es posible|depende|sí y no|quién sabe)

murmurs:
  - (ya|ya veo|ajá|entiendo|claro|seguro|eso|va|sale)
approval:
  - (vale|ok|okay|de acuerdo|bien|muy bien|está bien|estupendo|perfecto|genial|fenomenal|listo)
  - (adelante|venga|dale|sin problema|no hay problema)
reassurance:
  - (estoy|está|están|me encuentro|se encuentra|me siento|parece|todo) (muy|bastante|) (bien|perfectamente|normal)

not_answers:
  - no (me|te|se|le|les|lo|la|nos|puedo|puede|podemos|consigo|logro|paro|para de|dejo|deja|sabe|sabía)
  - no (duermo|duerme|bebo|bebe|come|como|toma|tomo|oigo|oye|veo|ve|salgo|sale|viene|voy|va|llego)
  - no (entiendo|comprendo|encuentro|necesito|aguanto|soporto|conozco|hables|hable|seas|sea|grites)
  - no (importa|pasa nada|obstante|tan|antes de|más tarde de|habrá|habría|tendrá|tendría|podría)
  - no sé (qué|cómo|dónde|cuándo|cuál|cuánto|a qué|por qué|quién)
  # "No se" is also how "no sé" is typed.
  - no se (me|te|le|les|lo|la|los|las|nos|ha|han|puede|pueden|oye|ve|va|nota|pasa|quita|cura|preocupe)
  - no se (levanta|mueve|despierta|acuerda|queja|toma|lava|ducha|duerme|entera|encuentra|siente|deja|quiere)
  - no (tengo|hay) (prisa|preferencia)
  - (ya|todavía|aún) no (me|se|le|lo|puedo|puede|tengo|tiene|quiero|quiere|sé|he|ha|es|soy|veo|oigo|come)
  - nunca (me|se|le|he|ha|tengo|tiene|viene|vienen|sé)
  - si (es posible|puede ser|se puede|pudiera|fuera|hubiera|no le importa|no te importa|no es molestia|acaso)
  - (justo|bien) (ahora|después|antes|temprano)

reasons: [porque, ya que, es que, puesto que]
conclusions:
  - (pero|aun así|de todos modos|de todas formas|en fin|total|así que|vamos)
indifferent:
  - (me|nos|) da (igual|lo mismo)
  - (me|) es (igual|indiferente)
  - no (me|) importa
  - (cuando sea|como sea|lo que sea|el que sea|la que sea|cualquiera|no tengo preferencia|sorpréndame)
  - (elija usted|elige tú|lo que usted diga|lo que tú digas|soy flexible)
  - cualquier (día|fecha)
farewells:
  - (adiós|chao|chau|hasta luego|hasta pronto|hasta la próxima|hasta otra|hasta mañana)
  - (nos vemos|cuídate|cuídese|que le vaya bien|que te vaya bien|que descanses|que descanse|con Dios)
  - que (le|te) vaya (bien|bonito)
hello_or_goodbye: [buenas noches]
closings:
  - (eso|) (es|era|sería|será) todo (por ahora|por hoy|lo que necesitaba|lo que quería|)
  - (nada más|con eso basta|con eso me basta|no necesito nada más)
  - no (le|te) (entretengo|molesto) más

hesitations:
  - (eh|ehh|em|ehm|mm|mmm|hmm|ah|oh|ay|uy|pues|bueno|a ver|o sea|mire|mira|oiga|oye|entonces)
  - (perdón|perdone|perdona|disculpe|disculpa|la verdad|en realidad|digo|he dicho|dije)
  - (por favor|porfa|cariño|hombre|vaya|guapa|guapo|maja|majo|mijo|mija|joven|uf)
thanks:
  - (muchas|muchísimas|mil|) gracias (por todo|)
  - muy amable

negations:
  - (no|nunca|jamás|ni|tampoco|sin|mal|incorrecto)
conditions:
  - (pero|solo|solamente|salvo|excepto|aunque|siempre que|siempre y cuando|a menos que|con tal de)
  - si (es|no|hay|puede|puedo|se|me|llega|sale|fuera)

corrections:
  - (en realidad|mejor|más bien|en vez de|en lugar de|corrijo|al final|pensándolo bien|sino)
  - (perdón|perdone|perdona|disculpe|equivocado|equivoqué|confundido)
  - (cambia|cambie|cambiar|cámbialo|cámbielo|que sea|que sean)
  - (he dicho|dije|digo|quería decir|quise decir|quiero decir|debería ser|he cambiado de idea)
insists:
  - (he dicho|dije|digo|quería decir|quise decir|quiero decir|he pedido|pedí|me refería)
changes:
  - (cambiar|cambia|cambie|modificar|corregir|mal|equivocado|equivocada|otro|otra|distinto|distinta|diferente|error|no es)
go_on:
  - (siga|sigue|continúe|continúa|qué más|algo más|hay más|y luego|y después)
our_speech:
  - (usted|tú|hablas|habla|hable|hables|hablar|hablando|dices|diga|dilo|dígalo|decirlo|respuesta|respuestas|palabras)
other_offers:
  - (algo|alguno|alguna|algún|hay|ninguno|otro|otra)
  - (uno|una|el|opción|ruta) más (rápido|rápida|lento|corto|corta|directo|directa)
subjects:
  - (él|ella|ellos|ellas|la|los|las|mi|mis|su|sus|está|están|hay|se le|se me|no puedo|no puede|no para|sigo)
replacing: [cambia, cambie, cambiar, sustituye, sustituya]
either: [o, u, o quizá, o quizás, o tal vez, o el, o la, o a, o a las, o un, o una, o si no]
no_change:
  - (nada|déjelo|déjalo|da igual|está bien|estaba bien|así está bien|era correcto)
foremost:
  - (el|la) (más|) (grande|principal|conocido|conocida|famoso|famosa|importante)
  - (el|la) de siempre
additions:
  - (y|e|más|también|además|luego)
one_more:
  - (y un|y una|y otro|y otra|más un|más una|también|además|añade|añada|agrega|agregue)
swaps:
  - (al revés|a la inversa|viceversa|al contrario|invertido|invertidas|intercambiadas)
  - (sentido|dirección) (contrario|contraria|inverso|opuesto|opuesta)
  - (el otro sentido|la otra dirección)
  - (invierte|invierta|invertir|intercambia|intercambie) (las estaciones|las ciudades|el orden|el trayecto|)
  - (dale|dele) la vuelta

glue:
  - (el|la|los|las|un|una|y|o|pero|no|ni|a|al|en|de|del|desde|hasta|hacia|para|por|con|sin|sobre|que)
  - (es|era|son|eso|ese|este|solo|digamos|pongamos|creo|qué tal|también|antes|después|saliendo|sino)
  - (quizá|quizás|tal vez|mejor|a ser posible|si es posible|si puede ser|más o menos|a eso de|como|o así)
  - (aproximadamente|alrededor|preferiblemente|a partir de|en punto|mismo)
  - (estaría|sería|me viene|me vendría|me va|está) (bien|mejor|ideal|perfecto)

minutes: [minutos, min]
hours: [hora, horas]
days: [día, días, fecha]
weeks: [semana, semanas]
half: [media]
couple: [un par de]
later: [más tarde, después, siguiente]  # "el día siguiente"
earlier: [antes, más temprano, más pronto, anterior]
next: [siguiente, próximo, próxima]
previous: [anterior]
same: [mismo, misma, ese, esa]
same_time: [misma hora]
morning_words: [de la mañana, por la mañana, en la mañana, madrugada, a m]
afternoon_words: [tarde, noche, pm, p m]
am: [am, a m, de la mañana]
pm: [pm, p m, de la tarde, de la noche]

# Here "a" and "de" lead to no place.
infinitives:
  - (va|vamos|van|vas|empezar|volver|vuelva|vuelve|ayuda|ayudar|ayude|ayúdeme|ver|visitar|gracias|esperar) a
  - (billete|billetes|boleto|pasaje|horario|horarios|hora|antes|después|partir|eso|fin|día|número) de
  - (cambio|cambiar|acabo|acaba|tren|trenes|viaje|reunión|boda|cita|casa|lugar|vez|par|silla|tiempo) de

suggestions:
  - (qué tal|y si|qué le parece|qué te parece|qué hay|qué tiene|qué tienes|por qué no)
titles: [Sr, Sra, Srta, Dr, Dra, Dña, Ud, Vd, a m, p m]
# Without its accent "qué" is "that" and "cómo" is "as", so these need the word after them.
question_words:
  - (cuándo|dónde|adónde|cuál|cuáles|quién|cuánto|cuánta|cuántos|cuántas|por qué|a qué|de qué|en qué)
  - qué (hora|día|tal|tiempo|tren|trenes|hago|puedo|debo|hay|pasa|más|es|significa)
  - cómo (puedo|se|hago|voy|llego|está|estás|es|va|lo|le)
question_marks: []
not_openers:
  - (cuando|donde|quien) (me|yo|él|ella|estaba|vivo|sea|pueda|quiera)
  - (cuanto antes|cuanto más)
yes_no_openers:
  - (me|) (puede|puedes|podría|podrías|sabe|sabes|sabría)
  - (puedo|debo|debería|hay que|hay algún|hay alguno|hay otro|es directo|es normal|es grave|tarda|cuesta)
request_openers:
  - (dígame|dime|deme|dame|léame|léeme|búsqueme|búscame|busque|busca|tráigame|tráeme|póngame|ponme|cuéntame|cuénteme)
  - (quiero|quería|quisiera|querría|necesito|me gustaría|por favor)

joiners:
  - (y también|y además|y luego|y después|por cierto|ah y|y otra cosa)
linkers:
  - (y|pero|también|además)

MorningGreet: [buenos días, buen día]
AfternoonGreet: [tardes]
EveningGreet: [noches]
MorningBye: [buenos días, buen día]
AfternoonBye: [tardes, buena tarde]
EveningBye: [noches, que descanses, que descanse]
MeetAgainBye: [nos vemos, hasta luego, hasta pronto, hasta mañana, la próxima, hasta otra]
