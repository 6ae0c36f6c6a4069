# What `sds study run` says to a participant.
agree: "Geben Sie ja ein, um zuzustimmen und teilzunehmen:"
agreement: ja
declined: Sie haben nicht zugestimmt. Es wurde nichts gespeichert.
enrolled: Ihre Teilnahmenummer ist {number}. Nennen Sie sie, wenn Ihre Daten gelöscht werden sollen.
how_to_end: Verabschieden Sie sich, wenn Sie fertig sind.
rate: "1 ({low}) bis {points} ({high}), oder Enter zum Überspringen:"
not_a_rating: Bitte geben Sie eine Zahl von 1 bis {points} ein.
thanks: Das war alles. Vielen Dank für Ihre Teilnahme.
