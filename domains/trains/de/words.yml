# See ../en/words.yml.

slot_names:
  origin:
    - (Start|Startbahnhof|Abfahrtsort|Ausgangspunkt|Startort|ich wohne|wohne ich|wir wohnen)
    - (wo ich|da) (losfahre|abfahre|einsteige|starte)
    - (da|dort) (fahre ich los|fahre ich ab|steige ich ein|starte ich|will ich los)
  destination:
    - (Ziel|Zielort|Reiseziel|Ankunftsbahnhof|Ankunftsort|besuchen|besuche)
    - (da|dort|dahin|dorthin) (will|möchte|muss|fahre) ich (hin|)
    - wo ich (hinwill|hin will|hinmuss|hinfahre|aussteige)
    - sein  # "ich muss um zehn in Bonn sein"
  date: [Datum, Reisetag, Wochentag]
  time: [Zeit, Abfahrtszeit]

implied_values:
  timing:
    arrive by:
      - (Ankunft|Ankunftszeit|ankommen|ankommt|ankomme|anzukommen|eintreffen|eintrifft)
      - (da|dort|vor Ort) (sein|zu sein|ist|bin)
      - (einen|ein|eine|zum|zur|zu einem|zu einer) (Termin|Besprechung|Vorstellungsgespräch|Prüfung|Hochzeit|Beerdigung|Konzert|Flug|Meeting)
      - (Termin|Besprechung|Vorstellungsgespräch|Prüfung|Hochzeit|Beerdigung|Konzert|Flug|Meeting) (beginnt|ist um|geht um|fängt)
      - (ist|meinte|meine|als) (die|meine|) (Ankunft|Ankunftszeit)
      - (will|möchte|muss) ich (schon|) ankommen
    leave after:
      - (Abfahrt|abfahren|abfährt|losfahren|losfährt)
      - (ist|meinte|meine|als) (die|meine|) (Abfahrt|Abfahrtszeit)
      - (will|möchte|muss) ich (erst|) (los|losfahren|abfahren)
      - (endet|ist zu Ende|ist aus|lande|landet) (um|gegen)
      - wenn (ich|wir) erst
  pick:
    first train: ["so früh wie (möglich|es geht)", möglichst früh, den frühesten]
    next train: [in der nächsten Stunde, "was als Nächstes (fährt|kommt)"]
    last train: ["(mit dem|den) letzten", "so spät wie (möglich|es geht)", möglichst spät, den spätesten]

glue:
  - (ich|wir) (will|wollen|möchte|möchten|muss|müssen|fahre|fahren|würde gern|würde gerne)
  - (kann|könnte|können) (ich|wir)
  - (Zug|Züge|Bahn|Verbindung|fahren|reisen|los|Bahnhof|Richtung)

joiners:
  - (und|dann|und dann) (wieder|) (zurück|retour|heim|die Rückfahrt)
swaps:
  - (Start|Abfahrt) und (Ziel|Ankunft) (tauschen|vertauschen|vertauscht)

declined:
  no_via: [über, via]
