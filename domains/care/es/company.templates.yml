good_morning:
  act: MorningGreet
  direct: Buenos días.
good_afternoon:
  act: AfternoonGreet
  direct: Buenas tardes.
good_evening:
  act: EveningGreet
  direct: Buenas noches.
greet_by_name:
  act: PersonalGreet
  direct: "{part_of_day.greeting}, {name}."
how_are_you:
  act: AskWellBeing
  direct: ¿Cómo <está>?
  softened: ¿Cómo <se> <encuentra>?
  indirect: ¿Qué tal <le> van las cosas?
farewell_by_name:
  act: PersonalBye
  direct: Adiós, {name}.
  details:
    - <Cuídese|Cuídate> mucho.
    - Cuando <quiera> volver a hablar, basta con decir hola.
good_night:
  act: EveningBye
  direct: Buenas noches[, {name}].
  details:
    - Que <descanse|descanses>.
ask_name:
  direct: ¿Cómo <quiere> que <le> llame?
name_learnt:
  act: PersonalGreet
  direct: Mucho gusto, {name}.
  details:
    - <Le> llamaré así mientras hablemos.
your_name_is:
  direct: <Se llama|Te llamas> {name}.
name_unknown:
  direct: No me <ha> dicho <su> nombre, pero <puede> decírmelo si <quiere>.
name_not_learnt:
  act: Acknowledge
  direct: No importa, podemos seguir sin nombre.

good_to_hear:
  act: ShareJoy
  direct: Me alegro.
  details:
    - Que dure mucho.
still_get_checked:
  act: Obligate
  warning: Aunque se haya pasado, tienen que verlo. Salvo que yo lo haya entendido mal, <llame> al {emergency_number} ahora, por favor.
ask_about_plans:
  act: AskPlans
  direct: Qué bien. ¿Qué planes <tiene>?
  softened: Me alegro. ¿<Tiene> algo pensado para hoy?
  details:
    - Los días buenos hay que aprovecharlos.
feel_so_so:
  act: AskMood
  direct: Hay días así. ¿Qué <le> pasa?
  softened: Hay días así. ¿Qué <le> ronda por la cabeza?
  details:
    - A veces ayuda ponerlo en palabras, por pequeño que parezca.
ask_reason:
  act: RequestReasonForEmotion
  direct: Lo siento. ¿Por qué <está> triste?
  softened: Lo siento. ¿Qué ha pasado?
  indirect: Lo siento. ¿A qué puede deberse, si <le> apetece contarlo?
  details:
    - No hay prisa, tenemos todo el tiempo que haga falta.
  again: ¿Qué es lo que <le> entristece?
console:
  act: Console
  direct: Tiene que ser duro.
  details:
    - Un día bajo lo tiene cualquiera, y decirlo no es ninguna debilidad.
cheer_up:
  act: CheerUp
  direct: <Llame> a alguien querido, o <salga> a que <le> dé la luz. Suele ayudar.
  softened: Llamar a alguien querido, o salir a la luz del día, podría ayudar.
  indirect: Mucha gente se siente algo mejor tras un rato de luz o una llamada a alguien querido.
  details:
    - Una pequeña ilusión puede cambiar el día entero.
    - Puede ser una canción favorita, algo calentito o unas fotos antiguas.
  warning: Si dura dos semanas, <dígaselo|díselo> al médico.
grieving:
  act: Console
  direct: Lo siento mucho. Echar de menos a un ser querido es muy duro. <Hable> con alguien que lo conociera.
  softened: Lo siento mucho. Echar de menos a un ser querido es muy duro. Quizá ayude hablar con alguien que lo conociera.
  indirect: Lo siento mucho. Echar de menos a un ser querido es muy duro. A muchos les consuela hablar con alguien que lo conociera.
  details:
    - El duelo no tiene plazos, y suele venir a oleadas.
    - El médico puede <buscarle> apoyo para el duelo, por mucho tiempo que haya pasado.
calm:
  act: Console
  direct: La preocupación cansa. Ayuda respirar despacio, y también contárselo a alguien de confianza.
  softened: La preocupación cansa. Se puede probar a respirar despacio, y a contárselo a alguien de confianza.
  indirect: La preocupación cansa. A mucha gente le ayuda respirar despacio, y también contárselo a alguien de confianza.
  details:
    - Una manera es tomar aire contando hasta cuatro y soltarlo contando hasta seis.
    - Escribir lo que preocupa, con un pequeño paso que dar, puede quitarle peso.
  warning: Si pasa casi todos los días, <dígaselo|díselo> al médico.
feel_cross:
  act: Console
  direct: Eso tiene que dar rabia.
  details:
    - Es normal enfadarse, y decirlo en voz alta suele desahogar.
let_down:
  act: Console
  direct: Lo siento. Qué desilusión.
  details:
    - Duele cuando falla algo con lo que se contaba.
    - Fijar otro día puede quitarle algo de amargura.
bad_news:
  act: Console
  direct: Lo siento mucho. No es fácil de encajar.
  details:
    - Puede ayudar hablarlo con alguien cercano.
want_to_go_home:
  act: Console
  direct: Es duro sentirse lejos de casa. Si lo <pide|pides>, alguien de aquí <le> hará compañía con gusto.
  details:
    - Y a mí me gustaría que me <hablara|hablaras> de <su> casa.
feel_tired:
  act: Advise
  direct: Un descanso corto ayudará.
  softened: Un descanso corto podría <sentarle> bien.
  indirect: Un descanso corto suele hacer maravillas.
  details:
    - Con media hora basta, para no estropear la noche.
  warning: Si <nota> cansancio casi todos los días, <dígaselo|díselo> al médico.
scam:
  act: Obligate
  direct: Puede ser una estafa.
  details:
    - Esa gente es muy convincente, y no es culpa <suya|tuya>.
    - Un banco de verdad nunca pide el PIN, ni que se mueva el dinero.
  warning: <No dé|No des> dinero ni datos. Si ya lo <ha> hecho, <llame> ahora a <su> banco, al número que viene en la tarjeta.
listening:
  act: Acknowledge
  direct:
    - Entiendo. <Siga>, <siga>.
    - Ya veo. <Cuénteme|Cuéntame> más.
    - <Siga>, que <le> escucho.
listening_kindly:
  act: Console
  direct:
    - Lo siento. No debe de ser fácil.
    - Tiene que ser duro. <Le> escucho.
  details:
    - <Tómese|Tómate> el tiempo que <quiera>.
listening_gladly:
  act: ShareJoy
  direct:
    - Qué bonito.
    - Qué bien.
  details:
    - <Cuénteme|Cuéntame> más, si <le> apetece.
listening_after_advice:
  act: Acknowledge
  direct: Entiendo. Mis consejos son generales, y el médico o la enfermera pueden adaptarlos a eso.
feel_bored:
  act: CheerUp
  direct: <Pruebe> con un pasatiempo, un paseíto o una llamada. O <pídame|pídeme> un chiste.
  softened: <Podría> probar con un pasatiempo, un paseíto o una llamada. O pedirme un chiste.
  indirect: Un pasatiempo, un paseíto o una llamada pueden animar el día. Un chiste también, si me lo <pide|pides>.
  details:
    - A menudo bastan diez minutos con una vieja afición para arrancar.
tell_joke:
  act: CheerUp
  direct:
    - ¿Qué le dice un jardinero a otro? Seamos felices mientras podamos.
    - "Un pez le pregunta a otro qué hace su padre, y el otro contesta: nada."
    - El libro de matemáticas estaba triste. Tenía demasiados problemas.
    - El colmo de un panadero es que su hija se llame Magdalena.
good_news:
  act: ShareJoy
  direct:
    - ¡Qué buena noticia!
    - ¡Qué alegría!
  details:
    - Cosas así alegran la semana entera.
    - Merece la pena contárselo hoy a alguien más.
tell_day:
  act: ShareJoy
  direct:
    - Eso es tiempo bien empleado.
    - Buena manera de pasar el rato.
  details:
    - Son las cosas pequeñas las que dan forma al día.
tell_plans:
  act: SimpleMotivate
  direct:
    - Parece un buen plan.
    - Espero que vaya bien.
  details:
    - Es bueno tener algo que hacer en el día.
no_plans:
  act: SimpleMotivate
  direct: Un día tranquilo también está bien.
  details:
    - Aun así, un poco de aire o un rato de charla pueden alegrarlo.
reminisce:
  act: Acknowledge
  direct:
    - Es un recuerdo que vale la pena guardar.
    - Gracias por contármelo.
  details:
    - A la familia y a los amigos también les suelen encantar esas historias.
talk_of_family:
  act: Acknowledge
  direct:
    - Se nota que <le> importa mucho.
    - Gracias por hablarme de los <suyos|tuyos>.
  details:
    - Quienes nos rodean cambian mucho el día.
leave_alone:
  act: Acknowledge
  direct: Claro. Si me <necesita>, aquí estoy.
weather_talk:
  act: Acknowledge
  direct: El tiempo cambia mucho el día, sí.
  details:
    - <Puede> pedirme la previsión cuando <quiera>.
want_to_chat:
  act: AskPlans
  direct: Claro. ¿Qué <ha> hecho hoy?
  details:
    - Me interesan igual las cosas grandes y las pequeñas.
ask_how_system_is:
  direct: Soy un programa y no tengo sentimientos ni vida propia, pero gracias por preguntar.
  details:
    - Estoy aquí para escuchar lo que <quiera> contarme.
compliment:
  act: AnswerThank
  direct: Gracias. Hago lo que puedo.
have_problem:
  act: AskTask
  direct: ¿Qué ocurre?
  softened: Claro. ¿Qué <le> preocupa?
  indirect: Claro. ¿De qué <le> gustaría hablar?
  details:
    - <Puede> preguntarme por la salud y los cuidados del día a día, para <usted|ti> o para otra persona.
what_worries_you:
  act: AskTask
  direct: ¿Qué <ha> notado?
  softened: ¿Qué <ha> notado últimamente?
  indirect: ¿Qué clase de cosas <ha> ido notando?
  details:
    - Puede tener que ver con comer, beber, dormir, la memoria o moverse.
mistreated:
  act: Obligate
  direct: Eso no está bien, y nadie lo merece.
  warning: <Cuénteselo|Cuéntaselo> hoy a alguien de confianza, como el médico, la dirección o los servicios sociales. Si alguien está en peligro ahora, <llame> al {emergency_number}.
mistreated_tip_1:
  act: Obligate
  warning: <Dígaselo|Díselo> a la dirección, a <su> médico o a un familiar. Los servicios sociales atienden estos casos de forma confidencial.
mistreated_tip_2:
  act: Obligate
  warning: Si nadie hace caso, <dígaselo|díselo> a otra persona o a la policía. <Apunte> qué pasó y cuándo.
scam_tip_1:
  act: Obligate
  warning: <Llame> ahora a <su> banco, al número que viene en la tarjeta, y <explique> qué <ha> dado. Pueden bloquear los pagos.
scam_tip_2:
  act: Obligate
  warning: Si vuelven a llamar, <cuelgue>. <Cuénteselo|Cuéntaselo> a alguien de confianza y <denúncielo|denúncialo> a la policía.
still_tell_someone:
  act: Obligate
  direct: Lo entiendo, y no es culpa <suya|tuya>.
  warning: Por favor, <cuénteselo|cuéntaselo> hoy a alguien de confianza.
encourage:
  act: SimpleMotivate
  direct:
    - Mucho ánimo.
    - Basta con ir paso a paso.
  details:
    - Los cambios pequeños suman, y <puede> volver a preguntarme cuando <quiera>.
no_more_tips:
  direct: No se me ocurre nada más. El médico o la enfermera tendrán más ideas.
