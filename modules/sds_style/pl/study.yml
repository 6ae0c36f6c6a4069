# What `sds study run` says to a participant.
agree: "Aby wyrazić zgodę i wziąć udział, proszę wpisać tak:"
agreement: tak
declined: Zgoda nie została wyrażona i niczego nie zapisano.
enrolled: "Numer uczestnika: {number}. Ten numer trzeba podać, aby usunąć swoje dane."
how_to_end: Na koniec proszę się pożegnać.
rate: "Od 1 ({low}) do {points} ({high}) albo Enter, aby pominąć:"
not_a_rating: Proszę wpisać liczbę od 1 do {points}.
thanks: To wszystko. Dziękujemy za udział.
