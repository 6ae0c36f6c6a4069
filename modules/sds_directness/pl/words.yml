# See ../en/words.yml. A choice is offered in the nominative, so that it needs no case.
offer: Czy może być {}?
request: "Czy chodzi o to: {}?"

question_words: [co, czego, czym, kiedy, gdzie, dokąd, skąd, którędy, kto, kogo, komu, dlaczego, czemu, jak, ile,
  który, która, które, którego, której, którą, którym, jaki, jaka, jakie, jaką, jakiej, jakiego, jakich]
lead_ins: [a, i, ale, więc, to, teraz, "no", na, do, z, ze, od, o, w, we, przy, dla, po]
