# See en/simulation.yml. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: find_train
    share: 3
    requests: &requests
      direct:
        - me hace falta un tren
        - deme una conexión
        - míreme un viaje
        - cuándo puedo viajar
        - dígame los trenes
        - tengo que viajar
      indirect:
        - tenía pensado coger un tren
        - no sabrá usted cómo podría viajar
        - estaría bien encontrar una conexión en tren
        - parece que voy a necesitar un tren
    slots:
      origin: &origin
        - de {value}
        - desde {value}
        - saliendo de {value}
        - partiendo desde {value}
        - con origen en {value}
      destination: &destination
        - a {value}
        - a {value}
        - para ir a {value}
        - hasta {value}
        - con destino a {value}
      date: &date ["{value}"]
      time:
        phrases: ["a {value}", "sobre {value}", "saliendo a {value}", "a partir de {value}"]
        answers: ["{value}", "a {value}"]
        implies: {timing: leave after}
  - task: find_train
    share: 1
    requests: *requests
    slots:
      origin: *origin
      destination: *destination
      date: *date
      time:
        phrases: ["llegando antes de {value}", "para estar allí a {value}", "para llegar a {value}"]
        answers: ["llegando antes de {value}", "estar allí a {value}"]
        implies: {timing: arrive by}
