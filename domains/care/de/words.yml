# See ../en/words.yml.
weak_yes:
  - (nur|erst|schon|) (einmal|ein Mal|zweimal|dreimal|ein zweimal|ein paarmal|ein paar Mal|mehrmals|öfter|öfters)
  - (ständig|dauernd|andauernd|jeden Tag|fast jeden Tag|ab und zu|hin und wieder|gelegentlich|meistens)
  - (schon|) (sehr|arg|furchtbar|schrecklich|leicht|ein bisschen|ein bissel|ein kleines bisschen|ganz schön|ziemlich)
middle:
  - (da|darauf|das|) (habe|hab) ich (noch|gar|) (nie|nicht) (geachtet|drauf geachtet|nachgesehen|nachgeschaut|gefragt)
  - ich (habe|hab) (noch|gar|) (nie|nicht) (darauf geachtet|drauf geachtet|nachgesehen|nachgeschaut|gefragt)
  - (das|) ist mir (noch|) (nie|nicht) aufgefallen
