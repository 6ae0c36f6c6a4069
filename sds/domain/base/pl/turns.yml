# See ../en/turns.yml.

unfinished: [
  i, a, albo, lub, oraz, ale, bo, ponieważ, że, żeby, aby, jeśli, jeżeli, gdyby, chociaż, czy, niż,
  w, we, z, ze, do, na, o, od, po, przed, za, przez, przy, dla, bez, u, około, koło, między, pod, nad,
  mój, moja, mojego, mojej, nasz, nasza, jakiś, jakaś, który, która, każdy, wpół, wpół do,
  yyy, yy, eee, ee, em, to znaczy, znaczy, no więc, no i, no to, no bo, a potem, niech pomyślę,
  ja, on, ona, chcę, chciałabym, chciałbym, chciałam, chciałem, potrzebuję, szukam, muszę,
  czy mogę, czy można, czy jest, proszę o, proszę mi, powiedz mi, daj mi, a może, a co z, tylko,
  nazywam się, mam na imię, chodzi o, chodzi mi o, wydaje mi się, czuję się, i jeszcze, taki, taka,
]

answers: [
  tak, nie, no tak, no nie, tak proszę, tak poproszę, nie dziękuję, zgadza się, owszem, oczywiście,
  stop, anuluj, powtórz, słucham, dziękuję, dzięki, do widzenia, dobranoc,
]

backchannels: [mhm, yhm, uhm, mm, mmm, hm, hmm, aha, ach, och, "no", tak, dobrze, dobra, okej, ok, jasne]

interruptions: [stop, czekaj, poczekaj, chwileczkę, nie, pomocy, ratunku, anuluj, cicho]

consents: [tak, tak proszę, tak poproszę]

digits: [zero, jeden, dwa, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć]
