# See en/words.yml.
mild: [un poco, un poquito, un pelín, algo más, algo menos, ligeramente, no tanto, no tan, término medio]
worth: 0.96
starts: {elaborateness: 3}  # Miehle et al. find Spanish speakers more elaborate
fillers: [eh, em, ehm, mmm]

# Spanish drops its pronouns, so the commonest verbs stand in for them.
classes:
  speaker: yo me mi mis mí conmigo nos nosotros nuestro nuestra tengo estoy soy he voy
  hearer: tú te ti tu tus contigo usted ustedes
  person: él ella ellos ellas le les su sus
  thing: lo eso esto ese esa este esta aquello hay allí ahí
  vague: algo alguien algún alguna alguno cosa cosas cualquier cualquiera unos unas
  article: el la los las un una
  preposition: a al de del en por para con desde hasta sobre hacia entre antes después
  coordinator: y e o u también además
  subordinator: porque que como cuando mientras aunque pero donde
  condition: si salvo acaso
  question: qué dónde adónde cómo cuándo cuál cuánto cuántos quién
  copula: es son está están ser estar
  past: era eran fue fui estaba había tenía hizo vino *aba *aban *ábamos
  auxiliary: ha has han hemos va puedo puede puedes tiene
  modal: podría podrías sería estaría habría tendría debería gustaría querría quisiera vendría
    diría importaría sabría pudiera fuera
  negation: no nunca nada nadie ni sin tampoco ningún ninguna apenas
  answer: sí
  hedge: quizá quizás igual posible supongo creo imagino parece preguntaba ojalá poco poquito
    pelín vez
  degree: muy mucho mucha muchos tan tanto demasiado bastante más solo siempre *ísimo *ísima
  marker: pues bueno ay mire mira verá vamos sabe sabes fíjese total verdad
  evaluation: bien bonito bonita buena mejor estupendo ideal perfecto precioso preciosa maravilla
    encanta genial útil
  want: quiero quería necesito busco prefiero
  command: reserve reserva busque busca deme dame diga dígame dime ponga pon llame llama cancele
    cancela cambie cambia lea lee
  please: favor porfa
  thanks: gracias agradezco
  number: dos tres cuatro cinco seis siete ocho nueve diez once doce veinte treinta
