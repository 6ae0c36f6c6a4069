# See ../en/words.yml. A Polish yes often repeats the verb of the question.
weak_yes:
  - (tylko|) (raz|dwa razy|raz czy dwa|kilka razy|parę razy|ze dwa razy|trzy razy)
  - (cały czas|ciągle|stale|codziennie|prawie codziennie|od czasu do czasu|niekiedy|nieraz|zwykle|przeważnie)
  - (strasznie|okropnie|mocno|lekko|dość|odrobinę|zdarzyło się|zdarzało się|bywają|zdarzają się)
  - (jest|bardzo|trochę|dość|) (sucha|suche|sucho|boli|silny|kręci się|spada)
hesitations: [siostro, panie doktorze, pani doktor]  # as it is addressed
middle:
  - (nigdy|) nie (sprawdzałam|sprawdzałem|patrzyłam|patrzyłem|pytałam|pytałem|zauważyłam|zauważyłem)
  - nie (zwracałam|zwracałem|zwróciłam|zwróciłem) (na to|) uwagi
  - nie (zastanawiałam|zastanawiałem|przyglądałam|przyglądałem) się

implied_values:
  sudden_confusion:
    no:
      - (stopniowo|powoli|pomału|z czasem|po trochu|od dawna|od roku|od lat|tygodni|miesięcy|miesiąca)
  severe_pain:
    no:
      - (stopniowo|od dawna|od roku|od lat|od zawsze|tygodni|miesięcy|miesiąca)
      - (tępy|lekki|łagodny|ćmi|pobolewa|da się wytrzymać|znośny|przychodzi i odchodzi)
  confused:
    no: ["(jest|jestem) (całkiem|zupełnie|) (sobą|przytomna|przytomny|rozmowna|rozmowny)", "(głowa|umysł) (pracuje|jasny|w porządku)"]
  injured:
    no: [tylko duma, ani zadrapania, skończyło się na strachu]
  fallen_lately:
    yes: [raz, dwa razy, kilka razy, upadłam, upadłem, upadł, upadła, "(przewróciłam|przewróciłem|przewrócił|przewróciła) się", "(jeden|dwa|trzy|kilka) (upadek|upadki|upadków)"]
    no: [odpukać, o mało, mało brakowało]
  dizzy:
    yes: ["kręci (mi|mu|jej|) się", zawroty, wiruje, ciemno przed oczami, "(za|zbyt) szybko (wstanę|wstanie|wstaję)"]
  losing_weight:
    yes: [luźne, luźniejsze, wiszą, wisi, spadają, ze mnie spada, z niej spada, z niego spada, schudłam, schudłem, schudł, schudła, skóra i kości, kilo]
    no: [przytyłam, przytyłem, przytył, przytyła, tyle samo, bez zmian]
  coughs_at_meals:
    yes: [kaszle, kaszlę, pokasłuje, staje w gardle]
  days_alone:
    yes: ["(tylko|jedynie) (opiekunka|opiekun|pielęgniarka|listonosz)", żywej duszy, nikogo, nikt, całymi dniami, cały tydzień, "raz (w|na) (tygodniu|tydzień|miesiącu|miesiąc)"]
    no: ["(wpada|przychodzi|zagląda) (codziennie|co dzień)", "codziennie (ktoś|wpada|przychodzi|zagląda)"]
  unwell_on_effort:
    yes: ["(muszę|musi) (usiąść|przystanąć|odpocząć)", zadyszka, zadyszki, słabo, zawroty]
  sore_skin:
    yes: [sączy, ropieje, pęka, otwarta, rana, ranka]
    no: ["tylko (sucha|swędzi|się łuszczy)"]
  side_effects:
    yes: [zawroty, senna, senny, mdli, mdłości, otumaniona, otumaniony]
  near_breaking:
    yes: [płaczę, łzy, "nie (daję|dam) (już|) rady", nie wyrabiam, u kresu, mam dość]
    no: [jakoś sobie radzę, jakoś daję radę, radzę sobie]
  feverish:
    yes: ["trzydzieści (osiem|dziewięć)", "(38|39|40) stopni", gorączka, gorączkę, temperaturę, dreszcze, wymiotuje, wymiotuję, wymiotowałam, wymiotowałem, biegunkę, rozwolnienie]
  toilet_trouble:
    yes: [piecze, szczypie, pieczenie, boli, krew]
