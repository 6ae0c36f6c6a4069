# What `sds study run` says to a participant.
agree: "Proszę wpisać tak, aby wyrazić zgodę i wziąć udział:"
agreement: tak
declined: Nie wyrażono zgody i niczego nie zapisano.
enrolled: Numer uczestnika to {number}. Wystarczy go podać, aby usunąć swoje dane.
how_to_end: Na koniec rozmowy proszę się pożegnać.
rate: "Od 1 ({low}) do {points} ({high}) lub Enter, aby pominąć:"
not_a_rating: Proszę wpisać liczbę od 1 do {points}.
thanks: To wszystko. Dziękujemy za udział.
