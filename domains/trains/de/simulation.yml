# What the user of `sds simulate` wants. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: find_train
    share: 3
    requests: &requests
      direct:
        - ich suche einen Zug
        - geben Sie mir eine Verbindung
        - suchen Sie mir eine Fahrt heraus
        - wann kann ich fahren
        - nennen Sie mir die Züge
        - ich muss verreisen
      indirect:
        - ich hatte gehofft, es gibt einen Zug
        - wüssten Sie vielleicht, wie ich fahren könnte
        - eine Bahnverbindung wäre schön
        - ich bräuchte wohl einen Zug
    slots:
      origin: &origin
        - von {value}
        - von {value}
        - ab {value}
        - von {value} aus
        - mit Start in {value}
      destination: &destination
        - nach {value}
        - nach {value}
        - bis nach {value}
        - rüber nach {value}
        - Richtung {value}
      date: &date ["{value}"]
      time:
        phrases: ["um {value}", "gegen {value}", "Abfahrt um {value}", "irgendwann ab {value}"]
        answers: ["{value}", "um {value}"]
        implies: {timing: leave after}
  - task: find_train
    share: 1
    requests: *requests
    slots:
      origin: *origin
      destination: *destination
      date: *date
      time:
        phrases: ["Ankunft bis {value}", "spätestens um {value} da sein", "mit Ankunft vor {value}"]
        answers: ["Ankunft bis {value}", "bis {value} da sein"]
        implies: {timing: arrive by}
