# See ../en/words.yml. A Polish yes often repeats the verb of the question.
weak_yes:
  - (tylko|) (raz|dwa razy|raz czy dwa|kilka razy|parę razy|ze dwa razy|trzy razy)
  - (cały czas|ciągle|stale|codziennie|prawie codziennie|od czasu do czasu|niekiedy|nieraz|zwykle|przeważnie)
  - (strasznie|okropnie|mocno|lekko|dość|odrobinę|zdarzyło się|zdarzało się|bywają|zdarzają się)
  - (jest|bardzo|trochę|dość|) (sucha|suche|sucho|boli|silny|kręci się|spada)
middle:
  - (nigdy|) nie (sprawdzałam|sprawdzałem|patrzyłam|patrzyłem|pytałam|pytałem|zauważyłam|zauważyłem)
  - nie (zwracałam|zwracałem|zwróciłam|zwróciłem) (na to|) uwagi
  - nie (zastanawiałam|zastanawiałem|przyglądałam|przyglądałem) się
