# See ../en/words.yml.
offer: Möchten Sie {}?
request: "Meinen Sie: {}?"
question_words: [was, wann, wo, wohin, woher, worum, worüber, wer, wen, wem, warum, wie, welche,
  welcher, welches, welchen, welchem]
lead_ins: [und, also, aber, dann, nun, für, von, nach, zu, an, am, in, um, mit, bis, ab]
