# What the user of `sds simulate` wants. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: find_train
    share: 3
    requests: &requests
      direct:
        - potrzebny mi pociąg
        - proszę o połączenie
        - sprawdź mi przejazd
        - kiedy mogę pojechać
        - podaj mi pociągi
        - muszę pojechać
      indirect:
        - miałam nadzieję złapać jakiś pociąg
        - nie wie pani może, jak dałoby się dojechać
        - dobrze byłoby znaleźć połączenie kolejowe
        - chyba przydałby mi się pociąg
    slots:
      origin: &origin
        - z {value:genitive}
        - z {value:genitive}
        - ruszając z {value:genitive}
        - z wyjazdem z {value:genitive}
        - ze stacji {value}
      destination: &destination
        - do {value:genitive}
        - do {value:genitive}
        - jadąc do {value:genitive}
        - aż do {value:genitive}
        - w kierunku {value:genitive}
      date: &date ["{value}"]
      time:
        phrases: ["o {value}", "około {value}", "z odjazdem o {value}", "jakoś po {value}"]
        answers: ["o {value}", "około {value}"]
        implies: {timing: leave after}
  - task: find_train
    share: 1
    requests: *requests
    slots:
      origin: *origin
      destination: *destination
      date: *date
      time:
        phrases: ["z przyjazdem do {value}", "żeby dotrzeć do {value}", "na miejscu najpóźniej o {value}"]
        answers: ["z przyjazdem do {value}", "na miejscu do {value}"]
        implies: {timing: arrive by}
