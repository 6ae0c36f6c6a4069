# See ../en/turns.yml. Many a German sentence ends in a particle that is also a preposition
# ("wann kommt er an", "ich komme mit") or in a pronoun ("das weiß ich"), so those are not listed.
unfinished: [
  der, dem, des, eine, einem, einer, mein, meine, meinen, meinem, meiner, unser, unsere, seine,
  und, oder, aber, weil, dass, wenn, falls, obwohl, ob, als, sondern, und dann, und zwar, und auch,
  von, vom, nach, zum, zur, am, im, ins, in, bis, für, gegen, ohne, bei, beim, zwischen, seit, wegen,
  richtung, halb, viertel, dreiviertel, viertel vor, kurz vor, morgen um, heute um, so um,
  äh, ähm, öh, öhm, ehm, also, ich meine, moment, mal sehen, mal überlegen, sagen wir,
  ich möchte, ich möchte gern, ich möchte gerne, ich will, ich brauche, ich hätte gern,
  ich hätte gerne, ich würde gern, ich würde gerne, ich wollte, ich muss, ich suche, ich habe,
  ich hab, ich bin, ich war, ich glaube, ich fühle mich, ich heiße, mir ist, er hat, sie hat,
  und ich, aber ich, weil ich, dass ich, wenn ich, gibt es, können sie, können sie mir, kannst du,
  geben sie mir, sagen sie mir, was ist mit, wie wäre es mit, name ist, nummer ist, problem ist,
  ziemlich, ganz, ungefähr, etwa, spätestens, frühestens, ich wollte fragen,
]

answers: [
  ja, jawohl, nein, nee, nö, doch, ja bitte, ja gerne, nein danke, richtig, genau, stimmt, falsch,
  stopp, abbrechen, wiederholen, wie bitte, danke, danke schön, vielen dank, tschüss,
  auf wiedersehen, auf wiederhören,
]

backchannels: [
  mhm, mm, mmm, hm, hmm, äh, ähm, aha, ah, ach, oh, so, okay, ok, ja, jaja, jo, gut, genau, klar,
]

interruptions: [stopp, stop, halt, warte, moment, nein, hilfe, abbrechen, ruhe]

consents: [ja bitte, ja gerne, jawohl, ja]

digits: ["null", eins, zwei, zwo, drei, vier, fünf, sechs, sieben, acht, neun, doppel]
