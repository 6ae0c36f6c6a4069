# See en/phrases.yml. Spanish drops its pronouns, so the verb often has to say who is meant.

bystander:
  - (\w+|él|ella) (me )?(dice|dijo|cree|piensa|insiste|repite|se preocupa|me regaña)( en)?( que| por)?(?= (yo|me|mí|tengo|debo|estoy|no bebo|no como|no duermo|bebo|como|duermo|beba|coma)\b)
  - (\w+|él|ella) (ha |se ha |se )?(murió|muerto|falleció|fallecido|mudó|mudado|vive (lejos|fuera))
  - desde que (se fue|murió|falleció|falta) (mi )?\w+
  - (echo de menos a|extraño a|perdí a|he perdido a|sin) (mi )?(difunt[oa] )?\w+
  - (hij[oa]s?|él|ella) (nunca|casi nunca|apenas|no) (me )?(visitan?|llaman?|vienen?)( a verme)?
speaker:
  - yo|me|mí(?! \w)|conmigo|mis|\w+[aei]rme
  - estoy|tengo|soy|he|puedo|duermo|bebo|(no|apenas) como|ando|llevo|necesito|debo|salgo|oigo|pierdo|tomo|voy
framing:
  - (yo )?(no )?(creo|pienso|noto|sospecho|temo|veo|sé|dudo|quiero|quería|quisiera|necesito|cuido|encuentro)
  - (estoy|ando|me tiene) (muy |algo |un poco )?(preocupad|intranquil|asustad|inquiet)[oa]
  - me (preocupa|pregunto|parece|temo|gustaría|inquieta|da (miedo|la impresión)|dice|dijo|han dicho)
  - tengo (miedo|la (impresión|sensación)|un problema|una (pregunta|duda))
  - he (notado|visto|leído|oído|ido|estado|venido)
  - (puedo|debo|tengo que)(?= (\w+ ){0,4}$)
  - (ayudarme|decirme|aconsejarme|me (puede|puedes|podría|ayuda|ayudas))
  - mis?(?= (\w+ )?$)

person.father: [padre, papá, papi]
person.mother: [madre(?! mía), mamá, mami]
person.husband: [marido, esposo]
person.wife: [mi mujer, esposa, mi señora]
person.brother: [hermano]
person.sister: [hermana]
person.son: [mi hijo]  # a bare "hijo" or "hija" is an endearment
person.daughter: [mi hija]
person.grandfather: [abuelo, abuelito, yayo]
person.grandmother: [abuela, abuelita, yaya]
person.uncle: [tío]
person.aunt: [tía]
person.partner: [pareja]
person.friend: ["amig[oa]"]
person.neighbour: ["vecin[oa]", residente]
person.man: ["(a|con|para|por) él(?! \\w)", "él (no|se|está|tiene|ya|apenas|nunca)", "(el|un|este) señor"]
person.woman: [ella, "(la|una|esta) señora"]
person.someone:
  - (no|apenas|casi no|ya no) (come|bebe|duerme|sale|anda|camina|oye|quiere \w+)
  - se (ha caído|cayó|cae|niega|marea|pierde|desorienta|despierta|levanta|tambalea)|le (duelen?|cuesta|pica)

denial:
  - (no|nunca|sin|ni|tampoco)( \w+){1,3}
  - (prevenir|evitar|evito|evitan)( \w+){1,5}
  - (casi|por poco) (me|se) (caigo|cae|caí|cayó)
yes.lasting:
  - semanas?|quince días|mes|meses|años?|siglos|siempre|mucho( tiempo)?|bastante|tiempo|temporada
  - desde (\w+ )?(navidad(es)?|semana santa|verano|otoño|invierno|primavera)
no.lasting:
  - hoy|ayer|anteayer|esta (mañana|tarde|noche)|anoche|horas?|minutos|un rato|(un|una|dos|un par de) (día|noche)s?
yes.fallen_lately:
  - se cae|me caigo|caí|cayó|caído|(una|varias|algunas|dos|tres) caídas?
yes.dizzy:
  - mareos?|maread[oa]|marea|vértigos?
yes.losing_weight:
  - (perdiendo|perdido|perdió|perdí|bajado|bajando) (\w+ ){0,3}(peso|kilos)|adelgaz\w+|en los huesos
  - (caen?|bailan?) (los pantalones|la falda|la ropa)|(lo|muy|más|tan) (flac|delgad)[oa]|quedan? (grandes?|anch[oa]s?)
yes.coughs_at_meals:
  - (cuesta|dificultad para|problemas para) tragar|(tose|toso) (cuando|al)
yes.sore_skin:
  - llagas?|escaras?|úlceras?|mancha roja|supura
words.pressure:
  - escaras?|úlceras?|talón|talones|trasero|encamad[oa]|el día en (la )?cama
yes.days_alone:
  - toda la semana|días (enteros|sin)|(todo el día|el día entero) sol[oa]|sol[oa] todo el día
yes.side_effects:
  - (me|le) (sientan? (mal|raro|fatal)|marean?|dan? (sueño|náuseas|mareos))
yes.toilet_trouble:
  - escuece|escozor|arde|ardor|sangre|duele|infección
yes.feverish:
  - fiebre|calentura|décimas|vomit\w+|vómitos?|diarrea
no.still_down:
  - (?<!no )(me he|se ha) levantado|(?<!no )(me levanté|se levantó)|ya (estoy|está) (de pie|sentad[oa])
words.how_long:
  - (desde hace|hace|llevo|lleva) (\w+ ){0,3}(días|semanas?|mes|meses|años?|tiempo)
  - desde (\w+ ){0,2}(navidad(es)?|reyes|semana santa|verano|otoño|invierno|primavera|ayer|anoche|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
  - ^(\w+\W+){0,4}(días|semanas|meses|años)(?=(\W+\w+){0,3}\W*$)
words.medicine_trouble:
  - olvid\w+|lío|confund\w+|tragar\w*|escupe|se niega
words.daily_drinks:
  - (\d|un|una|dos|tres|cuatro|cinco|seis|medio|un par de)( \w+){0,2} (vasos?|tazas?|litros?|botellas?)
words.lapses:
  - (olvid\w+|acuerd[oa] de|recuerd[oa]) (\w+ ){0,2}(nombres?|palabras|caras|citas|dónde|quién)
  - (pregunta|repite|cuenta) (siempre )?lo mismo|una y otra vez|los nombres
  - dej[óa] (el|la) \w+ (encendid|abiert)[oa]|volver a casa
words.pain_site:
  - (espalda|cuello|hombro|brazo|codo|muñeca|mano|dedo|cadera|pierna|rodilla|tobillo|pie|oído|ojo|muela|diente|hueso)s?
  - cabeza|estómago|barriga|tripa|panza|garganta|riñones|articulaciones|cintura|lumbago|todo el cuerpo

too_cold:
  - (?<!no tengo )(?<!no hace )(frí[oa]s?|fresco|fresquito|helad[oa]s?|helando|congelad[oa]s?|congelando|hielo|nevera|corriente|tiritando)
  - no (\w+ ){0,3}en calor|entrar en calor|calentarme|más calentit[oa]
  - brr+|pelando|rasca|(ahorrar|no pongo|no enciendo) (\w+ ){0,2}(calefacción|estufa)
too_hot:
  - calor|acalorad[oa]|asando|asad[oa]|horno|bochorno|sofocante|cargado|se calienta|refrescar\w*

worse:
  - peor|empeor\w+|de (repente|pronto|golpe)|ahora|hoy|esta (mañana|noche)|otra vez|fuerte|insoportable|horrible
  - no (aguanto|soporto|puedo más)|confus[oa]|adormilad[oa]|sin esperanza

question:
  - ¿?((y|pero|entonces|vale|bueno|pues),? )*¿?(qué|cuál|cómo|dónde|cuándo|cuánt[oa]s?|quién|debo|debería|puedo|puede|hay|algún|alguna)

body:
  - duelen?|dolor(es)?|dolorid[oa]|enferm[oa]|náuseas|mare\w+|desmay\w+|hinchad[oa]s?|bulto|sangr\w+
  - orina\w*|pis|caca|vientre|sarpullido|piel|herida|mancha|débil|tos|entumecid[oa]s?
  - respir\w+|pecho|corazón|estómago|garganta|pastillas?|caí|caído|cayó|(siento|noto|encuentro) rar[oa]
  - (la|el|los|las) (espalda|cuello|hombros?|brazos?|caderas?|piernas?|rodillas?|tobillos?|riñones)
sorrow:
  - triste|pena|de menos|extraño|murió|muert[oa]|falleció|perdí|sola|llor\w+|lágrimas|horrible|terrible|fatal
  - dur[oa]|peor|lástima|odio|miedo|disgust\w+|nunca (viene|vienen|llama|llaman)|nadie
  - tumba|cementerio|entierro|funeral|tanatorio|difunt[oa]|en paz descanse
joy:
  - bonit[oa]s?|precios[oa]s?|maravill\w+|riquísim[oa]s?|feliz|felices|orgull\w+|divertid[oa]|favorit[oa]
  - encanta\w*|disfrut\w+|ilusión|estupend[oa]|lind[oa]s?|alegría

introduction:
  - me llamo|nombre es|llámame|llámeme|llamarme|me llaman|me dicen
  - soy(?= (?-i:[A-ZÁÉÍÓÚ])| don | doña )
end_of_name:
  - y|pero|por cierto|por favor|para servirle|aquí|ahora|no|nada|nunca|ninguno|como|así
  - yo|tú|usted|es|qué|por qué|si|cuando|gracias|sí|vale|eso|perdón|perdone|encantad[oa]|mucho gusto
title: [Sr, Sra, Srta, Dr, Dra, Dña, D]
