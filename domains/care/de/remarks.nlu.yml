# Model-written examples.
version: "3.1"
nlu:
  - intent: out_of_scope/how_long
    examples: |
      - etwa eine Woche
      - zwei, drei Tage
      - ungefähr ein halbes Jahr
      - seit drei Wochen
      - seit Weihnachten
      - schon ewig
      - seit gestern
      - ein paar Monate
      - schon seit Jahren
      - noch nicht lange
      - seit dem Sommer
      - vierzehn Tage vielleicht
  - intent: out_of_scope/stories
    examples: |
      - und dann hat er gesagt, ich sei selbst schuld
      - sie sagt, das geht mich nichts an
      - da habe ich ihm meine Meinung gesagt
      - und so kam das dann
      - das war nämlich so
      - und dann sind wir wieder gegangen
      - das hat sie mir jedenfalls erzählt
      - aber das ist eine andere Geschichte
      - der stand da einfach in der Ecke
      - so ist das eben
  - intent: out_of_scope/amounts
    examples: |
      - zwei Gläser
      - fünf Tassen ungefähr
      - höchstens einen Liter
      - vier Gläser Wasser
      - eine Kanne Tee
      - so an die drei Becher
      - knapp anderthalb Liter
      - nur zwei Tassen Kaffee
      - zwei Tassen Tee und ein Glas Saft
      - ungefähr vier Becher
      - vielleicht einen halben Liter
      - so zwei, drei Tassen
      - eine Flasche Sprudel
      - drei Gläser höchstens
      - morgens einen Kaffee und abends ein Bier
      - morgens ein Brötchen und abends Suppe
      - nur ein Butterbrot und einen Joghurt
      - eine Scheibe Brot
