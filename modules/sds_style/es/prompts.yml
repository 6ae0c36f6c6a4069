# What `sds study run` says to a participant.
agree: "Escriba sí para aceptar y participar:"
agreement: sí
declined: No ha aceptado, y no se ha guardado nada.
enrolled: Su número de participante es el {number}. Indíquelo si quiere que se borren sus datos.
how_to_end: Despídase cuando haya terminado.
rate: "De 1 ({low}) a {points} ({high}), o Intro para omitirla:"
not_a_rating: Escriba un número del 1 al {points}, por favor.
thanks: Eso es todo. Gracias por participar.
