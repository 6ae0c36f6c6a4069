# See en/turns.yml. "Si" is left out, since it is also how "sí" is typed, and so are "una" ("a la
# una"), "para" ("stop") and "mi", "tu" and "el" ("para mí", "¿y tú?", "es él").
unfinished: [
  un, unos, unas, la, los, las, mis, tus, su, sus, nuestro, nuestra, cada, al, del,
  y, e, o, u, ni, pero, porque, aunque, sino, pues, que, y luego, y entonces, así que, es que,
  con, sin, de, a, en, desde, hasta, hacia, entre, por, sobre, según,
  eh, em, ehm, mmm, o sea, es decir, a ver, vamos a ver, déjeme pensar, déjame ver,
  me, te, le, les, lo, nos, muy, tan, yo, cuyo, quiero, quería, quisiera, querría, necesito,
  me gustaría, quiero ir, quería ir, tengo, estoy, estaba, he, ha, hemos, deme, dame, póngame,
  me siento, me llamo, nombre es, número es, problema es, caso es, y cuando, pero cuando,
  y también, y además, un poco de, con mi, a mi madre le, de mi, y mi, que mi, para el, para la,
  y el, en el, con el, por el, es el, ir para, tren para,
]

answers: [
  sí, si, "no", vale, claro, correcto, exacto, eso es, sí por favor, no gracias, claro que sí,
  claro que no, basta, cancelar, repita, repite, perdón, gracias, muchas gracias, adiós, hasta luego,
]

backchannels: [mhm, mm, mmm, hm, hmm, ajá, ujú, ah, oh, eh, ya, vale, ok, okay, sí, si, claro, bien, bueno]

interruptions: [para, pare, basta, espera, espere, "no", ayuda, socorro, cancelar, silencio, calla]

consents: [sí, sí por favor]

digits: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, doble]
