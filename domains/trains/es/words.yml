# See en/words.yml. "Llegar a" comes before places as well as times, so it only implies the timing.

slot_names:
  origin:
    - (origen|punto de partida|vivo|vivimos)
    - (de|desde) donde (salgo|parto)
    - donde (estoy|empiezo)
    - (salgo|saliendo|vengo|parto) (de|desde) (allí|ahí|allá)
  destination:
    - (destino|estación de llegada|visitar|adonde voy|a donde voy|adonde quiero ir|a donde quiero ir)
    - (voy|ir|llegar|viajar) (para|hasta|) (allí|ahí|allá)
    - (reunión|cita|entrevista|examen|boda|funeral|entierro|concierto|congreso) (es|) en
    - (vive|viven) en
    - (se casa|se casan|me espera|me esperan|nos esperan)
  date: [fecha, día]
  time: [hora]

implied_values:
  timing:
    arrive by:
      - (llegar|llego|llegue|llegando|llegada|llegamos)
      - (tengo que|tenemos que|necesito|quiero|debo|he de|quisiera|para) estar (allí|ahí|allá|en)
      - (tengo|tenemos|hay|para) (un|una) (reunión|cita|entrevista|examen|boda|funeral|entierro|concierto|vuelo)
      - (reunión|cita|entrevista|examen|boda|funeral|entierro|concierto|vuelo) (empieza|comienza|es a)
      - (cuando|hora a la que) (quiero|necesito|tengo que) llegar
      - (hora|es|era) de llegada
      - (decir|es para|era para) llegar
      - (me|nos) (espera|esperan)
    leave after:
      - (salir|salgo|salga|saliendo|salida|salimos|partir)
      - (cuando|hora a la que) (quiero|necesito|tengo que) salir
      - (hora|es|era) de salida
      - (decir|es para|era para) salir
      - (termina|acaba|aterrizo|aterriza) (a|sobre|hacia) (las|la)
  pick:
    first train: [el más temprano, cuanto más temprano mejor, lo más temprano posible, lo más temprano que pueda]
    next train: [en la próxima hora, "el primero que (salga|haya)"]
    last train: ["en el último", lo más tarde posible, lo más tarde que pueda]

declined:
  no_via: [pasando por, que pase por, pasar por]  # "vía" is also a platform

glue:
  - (quiero|quería|quisiera|queremos|necesito|tengo que|me gustaría|puedo|podría) (ir|salir|viajar|llegar)
  - (tren|trenes|voy|salgo|viajo|yendo|estación)

joiners:
  - (y|luego|y luego|y después) (volver|vuelvo|regresar|regreso|la vuelta|de vuelta|el regreso)
  - (volviendo|regresando|con vuelta)
swaps:
  - (cambia|cambie|invierte|invierta|intercambia|intercambie) (el|) origen (y|por) (el|) destino
