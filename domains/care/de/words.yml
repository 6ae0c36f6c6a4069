# See ../en/words.yml.
weak_yes:
  - (nur|erst|schon|) (einmal|ein Mal|zweimal|dreimal|ein zweimal|ein paarmal|ein paar Mal|mehrmals|öfter|öfters)
  - (ständig|dauernd|andauernd|jeden Tag|fast jeden Tag|ab und zu|hin und wieder|gelegentlich|meistens)
  - (schon|) (sehr|arg|furchtbar|schrecklich|leicht|ein bisschen|ein bissel|ein kleines bisschen|ganz schön|ziemlich)
hesitations: [Schwester, Herr Doktor, Frau Doktor]  # as it is addressed
middle:
  - (da|darauf|das|) (habe|hab) ich (noch|gar|) (nie|nicht) (geachtet|drauf geachtet|nachgesehen|nachgeschaut|gefragt)
  - ich (habe|hab) (noch|gar|) (nie|nicht) (darauf geachtet|drauf geachtet|nachgesehen|nachgeschaut|gefragt)
  - (das|) ist mir (noch|) (nie|nicht) aufgefallen

implied_values:
  sudden_confusion:
    no: [allmählich, schleichend, nach und nach, langsam, mit der Zeit, Wochen, Monaten, Jahren, schon länger, schon lange]
  severe_pain:
    no: [Wochen, Monaten, Jahren, schon länger, schon lange, schon immer, dumpf, erträglich, auszuhalten, kommt und geht]
  confused:
    no: ["(ganz|völlig) klar", klar im Kopf, hellwach, wie immer]
  injured:
    no: [nur der Schreck, nur ein Schreck, nur erschrocken, kein Kratzer]
  fallen_lately:
    yes: [gestürzt, hingefallen, ausgerutscht, Stürze, einen Sturz]
    no: [toi toi toi, beinahe, fast]
  dizzy:
    yes: [schwindelig, schwindlig, schummrig, dreht sich, zu schnell aufstehe]
  losing_weight:
    yes: [zu weit, zu groß, schlottern, schlackern, dünner, Haut und Knochen, Kilo, Pfund]
    no: [zugenommen, gleich geblieben, unverändert]
  coughs_at_meals:
    yes: [hustet, huste, verschluckt sich, verschlucke mich]
  days_alone:
    yes: ["(nur|bloß|höchstens) (die|der|meine) (Pflegerin|Pfleger|Pflegedienst|Schwester|Putzfrau|Briefträger)", Menschenseele, niemand, niemanden, tagelang, die ganze Woche, "einmal (die Woche|pro Woche|im Monat)"]
    no: ["kommt (jeden Tag|täglich)"]
  sore_skin:
    yes: [nässt, eitert, wund, offen, aufgeplatzt]
    no: ["nur (trocken|schuppig)", juckt nur]
  side_effects:
    yes: [schwindelig, müde, benommen, übel]
  near_breaking:
    yes: [weine, Tränen, kann nicht mehr, am Ende, am Limit]
    no: [ich komme zurecht, es geht noch, ich schaffe das schon]
  feverish:
    yes: [Fieber, Temperatur, Schüttelfrost, übergeben, erbrochen, Durchfall]
  toilet_trouble:
    yes: [brennt, tut weh, Blut, schmerzt]
