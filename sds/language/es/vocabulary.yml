# See en/vocabulary.yml. Lower case, without accents.

small_words: >-
  el la los las lo un una unos unas uno este esta estos estas ese esa esos esas esto eso aquel
  algun alguno alguna algo cada todo toda todos todas otro otra ningun ninguno nada no ni
  yo me mi mis conmigo nos nosotros tu te ti tus usted ustedes le les se su sus ella ellos ellas
  aqui ahi alli alla que quien cual cuando donde adonde como cuanto porque
  es son soy era eran sea seria ser estoy estan estar hay habria he ha has han tengo tiene tienes
  puedo puede puedes podria debo quiero queria quisiera necesito gustaria voy va ir
  a al de del en con sin por para desde hasta hacia entre sobre antes despues tras segun
  y e o u pero sino si pues entonces aunque tambien tampoco solo muy mas menos tan ya aun
  mejor quiza quizas vale ok bueno bien claro eh em ah oh ay mmm favor gracias perdon perdone
  hola adios oiga mire

neutral_words: >-
  el la los las un una si no vale ok oh ah eh em mmm bueno pues favor gracias perdon perdone hola
  yo me es era eso sea que digo dije dicho he decir queria quiero quisiera necesito gustaria mejor
  o pero sino entonces quiza quizas tal
hedges: sobre hacia aproximadamente alrededor como eso unos unas quiza quizas digamos el eh em
fillers: el la los las un una eh em ehm mmm
word_searches: [como se llama, como se dice, como era, a ver, o sea, dejeme ver, dejeme pensar]

abbreviations: {"&": "y", sta: santa, sto: santo, avda: avenida}
respellings: {ä: ae, ö: oe, ü: ue}  # German names on a Spanish keyboard
endings: [[ces, z], [es, ""], [s, ""]]
stem_endings: [iendo, ando, amos, emos, imos, ar, er, ir, as, es, os, a, e, o]

# With seseo and yeísmo, and foreign names as Spanish speakers read them.
sounds:
  - ["t?sch|tch|sh", S]
  - ["ch\\b|ch(?=[^aeiou])", k]
  - [ch, S]
  - [ph|pf, f]
  - ["c(?=[ei])|t?z", s]
  - ["g(?=[ei])|j|h", ""]
  - ["ck|qu|c|q", k]
  - [x, ks]
  - ["ll|y", i]
  - ["[vwb]", p]
  - ["gu(?=[ei])|g", k]
  - [d, t]
  - [m, "n"]
  - ["\\bes(?=[ptk])", s]
  - ["[ei]+", i]
  - ["[ou]+", o]
  - ["(\\w)\\1+", "\\1"]

# "No a Bremen" denies, but so often stands for "no, a Bremen" that a bare "no" is left in doubt.
denials: [sin, ni, nunca, en vez de, en lugar de, excepto, salvo, nada de, y no, pero no, que no,
  no es, no era, no quiero, no queria, no voy, no salgo, no puedo, no dije, no he dicho, no pedi,
  no me gusta, no le ponga, no le pongas, quita, quite, quitar, quitale, olvida, olvide, evitar,
  odio, alergico a, alergica a, intolerante a, es demasiado]
denial_bridges: >-
  el la los las un una a al de del desde hasta hacia para por en con ese esa eso ir salir viajar
  llegar nada tan muy
false_denials: [por que no, si no, no olvide, no olvides, como no]
bare_denials: ["no"]
no_and_not: "no"
denial_links: ni o u
weak_denial_links: y e
denials_after: [esta mal, no es correcto, no me sirve, no me vale, no me viene bien, no puedo,
  no puede ser, no es posible, me sienta mal, me hace dano]

corrections: ["no", perdon, perdone, perdona, digo, quiero decir, queria decir, he dicho, dije, mejor,
  mejor dicho, mas bien, o, o sea, sino, que sea, espere, espera, bueno, pero, eh, em, ay]

places: {primero: 0, primera: 0, primer: 0, numero uno: 0, opcion uno: 0, segundo: 1, segunda: 1,
  numero dos: 1, opcion dos: 1, tercero: 2, tercera: 2, tercer: 2, numero tres: 2, opcion tres: 2,
  cuarta: 3, ultimo: -1, ultima: -1}
place_nouns: opcion
not_before_places: un una a en por  # "un segundo", "a primera hora", "por último"

openers: si no vale ok bueno pues claro oh ah eh em hola perdon
lead_ins: [es, seria, soy, yo soy, me llamo, mi nombre es, el nombre es, a nombre de, llameme,
  llamame, puede llamarme, puedes llamarme, me dicen, me llaman, he dicho, dije, pongalo a nombre de]
lead_outs: [por favor, gracias, muchas gracias, para servirle, al habla]
titles: sr sra srta dr dra don dona senor senora de del la los van von
name_words: name surname nombre apellido
name_cues: [me llamo, mi nombre es, el nombre es, mi apellido es, me apellido, a nombre de, llameme,
  llamame, puede llamarme, puedes llamarme]
name_cues_after: [es mi nombre, es mi apellido]
name_hints: [soy, habla, mi nombre, el nombre, apellido, me dicen, me llaman]
full_name_hints: para con es

people_words: people persons guests party personas persona invitados adultos pasajeros viajeros plazas comensales
