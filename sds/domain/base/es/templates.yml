# See en/templates.yml. No wording gives the listener, or the speaker, a gender. A slot's name
# (`forms: slot:`) includes its article: "la hora".

welcome:
  act: AskTask
  direct: Hola. ¿En qué puedo <ayudarle>?
greeting:
  act: SimpleGreet
  direct: Hola.
  details:
    - Me alegra <saludarle>.
what_next:
  act: AskTask
  direct:
    - ¿En qué puedo <ayudarle>?
    - ¿Qué puedo hacer por <usted|ti>?
farewell:
  act: SimpleBye
  direct: Adiós.
  details:
    - <Cuídese|Cuídate>.
    - Cuando me <necesite>, basta con decir hola.
you_are_welcome:
  act: AnswerThank
  direct: De nada.
  details:
    - Me alegra poder ayudar.
no_need_to_apologise:
  act: Acknowledge
  direct: No pasa nada.
  details:
    - No hay nada que perdonar.
acknowledged:
  act: Acknowledge
  direct:
    - De acuerdo.
    - Muy bien.
  details:
    - Si <necesita> algo más, no <tiene> más que decirlo.
noted:
  act: Acknowledge
  direct: Entiendo.
complain:
  act: SimpleApologise
  direct: Lo siento. A veces me equivoco. Entiendo mejor las frases cortas y sencillas.
one_by_one:
  act: Acknowledge
  direct: Vamos por partes.
next_in_turn:
  direct: Ahora, lo siguiente.
help:
  direct: <Dígame> con <sus> palabras qué <necesita>.
  details:
    - En cualquier momento <puede> decir repetir, más despacio, empezar de nuevo o cancelar.
identity:
  direct: Soy un programa informático con el que se puede hablar, no una persona.
no_answer:
  act: SimpleApologise
  direct: Lo siento, no tengo respuesta para eso.
not_found:
  direct: No he encontrado nada así.
  softened: Me temo que no he encontrado nada así.

# Commands
repeated:
  act: RepeatPreviousUtterance
  direct: "{text}"
in_other_words:
  act: RephrasePreviousUtterance
  direct: Lo digo de otra manera.
as_you_wish:
  act: Acknowledge
  direct: De acuerdo.
waiting:
  act: Acknowledge
  direct:
    - <Tómese su|Tómate tu> tiempo.
    - No hay prisa.
cancelled:
  act: Acknowledge
  direct: De acuerdo, lo dejamos.
already_done:
  act: SimpleApologise
  direct: Lo siento, eso ya está hecho y no puedo cambiarlo.
starting_over:
  act: Acknowledge
  direct: Empecemos de nuevo.
back_to_it:
  direct: Volvamos a lo de antes.
all_in_good_time:
  act: Acknowledge
  direct: Enseguida voy con eso.
need_value:
  direct: Para seguir necesito saber {about:name}.
  again: Me vale algo aproximado. Si <prefiere> dejarlo, <diga> cancelar.
will_be_brief:
  act: Acknowledge
  direct: Seré breve.
here_is_more:
  act: Acknowledge
  direct: Cómo no.
nothing_more:
  act: Acknowledge
  direct: Ahora mismo no tengo más que añadir, pero <le> daré todos los detalles que tenga.
will_be_direct:
  act: Acknowledge
  direct: Hablaré claro.
will_be_gentle:
  act: Acknowledge
  direct: Diré las cosas con más tacto.

# Confirmation
echo_value:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:heard}."
check_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:heard}, ¿verdad?"
  softened: "{about:heard}. ¿Es correcto?"
  indirect: Me ha parecido oír {about:heard}. ¿Es correcto?
  again:
    - ¿<Ha> dicho {about:heard}?
    - "<Responda> sí o no, por favor: ¿{about:heard}?"
need_clear_answer:
  act: RequestRepeat
  direct: Para esto necesito un sí o un no claro.
sounds_like_yes:
  act: RequestAdditionalInfo
  direct: Parece que es un sí, pero quiero asegurarme.
sounds_like_no:
  act: RequestAdditionalInfo
  direct: Parece que es un no, pero quiero asegurarme.
yes_or_no:
  act: RequestRephrase
  direct: <Perdone>, no sé si eso era un sí o un no.

# Misunderstanding
my_mistake:
  act: SimpleApologise
  direct: Perdón.
  softened: Perdón, ha sido un error mío.
what_to_change:
  act: RequestAdditionalInfo
  direct: ¿Qué cambio?
  softened: ¿Qué <quiere> que cambie?
  again: <Dígame> el dato correcto, o <diga> cancelar. ¿Cuál es?
ask_new_value:
  act: RequestMissingInfo
  direct: ¿Cuál es entonces {about:name}?
missed_value:
  act: RequestRepeat
  direct: <Perdone>, no he entendido {about:name}.
spell_value:
  act: RequestMissingInfo
  direct: Por favor, <deletree> {about:name}, letra por letra.
change_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: ¿Cambio {about:name} {about:value:a}?
heard_rejected:
  act: SimpleApologise
  direct: <Perdone>, sigo oyendo lo que <ha> dicho que estaba mal.
which_value:
  act: RequestAdditionalInfo
  direct: ¿{about:value}?
  softened: ¿<Quiere> decir {about:value}?
  again: "¿Cuál es: {about:value}?"
which_slot:
  act: RequestAdditionalInfo
  direct: ¿Es {about:either}?
  again: "¿Qué <quiere> decir: {about:either}?"

# Misconceptions, and values out of bounds
weekday_mismatch:
  act: RequestAdditionalInfo
  direct: El día de la semana y la fecha no coinciden. ¿<Quiere> decir {about:value}?
  again: "¿Cuál es: {about:value}?"
not_listed:
  act: RequestRephrase
  direct: Lo siento, no conozco {said}.
no_such_date:
  direct: "Esa fecha no existe: {said}."
no_such_time:
  direct: "Esa hora no existe: {said}."
must_differ:
  direct: "{about:names} no pueden ser a la vez {about:value}."
too_low:
  direct: "{about:name} tiene que ser como mínimo {bound:value}."
too_high:
  direct: "{about:name} puede ser como máximo {bound:value}."
too_early:
  direct: Es demasiado pronto. Lo más pronto posible es {bound:value}.
too_late:
  direct: Es demasiado tarde. Lo más tarde posible es {bound:value}.
value_kept:
  act: ImplicitlyConfirmRecognisedInput
  direct: Mantengo {about:value}.

# Non-understanding, silence and faults
not_understood:
  act: RequestRephrase
  direct: <Perdone>, no lo he entendido.
  again:
    - Sigo sin entenderlo.
    - Lo siento, me cuesta <seguirle>.
    - Eso tampoco lo he entendido.
out_of_scope:
  act: SimpleApologise
  direct: Lo siento, con eso no puedo ayudar.
  again:
    - Con eso tampoco puedo ayudar.
    - Me temo que eso también se me escapa.
way_out:
  direct: <Puede> decir empezar de nuevo, o cancelar para dejarlo.
  again:
    - Si <quiere> dejarlo, <diga> cancelar.
    - También podemos empezar de nuevo.
ask_a_person:
  direct: Quizá sea mejor preguntar a una persona.
  again: <Diga> ayuda para saber qué puedo hacer, o adiós para terminar.
giving_up:
  act: SimpleApologise
  direct: Lo siento, no consigo entenderlo, así que lo dejo. <Pregunte> a una persona, o <vuelva> a empezar.
still_there:
  act: Request
  direct: ¿<Sigue|Sigues> ahí?
waiting_quietly:
  direct: Aquí estaré cuando me <necesite>.
too_long:
  act: SimpleApologise
  direct: <Perdone>, ha sido demasiado de una vez. <Dígalo|Dilo> con menos palabras, por favor.
engine_failed:
  act: SimpleApologise
  direct: Lo siento, he tenido un fallo. <Repítalo|Repítelo>, por favor.
action_failed:
  act: SimpleApologise
  direct: Lo siento, he tenido un fallo y ahora no puedo responder a eso.
commit_failed:
  act: SimpleApologise
  direct: Lo siento, ha habido un fallo y no sé si ha llegado a hacerse. <Compruébelo|Compruébalo> con una persona, por favor.
