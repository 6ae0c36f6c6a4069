# See en/answers.yml. Model-written and model-labelled, for training.

general:
  - ask: ¿Lo reservo? | ¿Quiere que siga adelante? | ¿Hago el pedido? | ¿Se lo envío ahora? | ¿Le apunto para el viernes? | ¿Quiere que les llame? | ¿Anulo la cita? | ¿Quiere saber más? | ¿Lo cambio al lunes?
    yes: Me haría un gran favor | Se lo agradecería | Si es tan amable | Me ha leído el pensamiento | Cuanto antes mejor | ¿A qué espera? | Ya está tardando | No veo por qué no | No diría que no | Por mí, estupendo | Faltaría más | Sí, por favor | Manos a la obra | Daño no hará
    no: He cambiado de idea | No se moleste | Déjelo por ahora | No hace falta | Ya lo haré yo | En otra ocasión | Paso | Ni se le ocurra | Ni loca | Solo preguntaba | Así estoy bien, gracias | No, gracias | Otro día será
    conditional_yes: Solo si es gratis | Siempre que pueda cambiarlo luego | Si no tarda mucho | Con tal de que sea hoy | Sí, si mi mujer está de acuerdo
    middle: Estoy hecho un lío | Tendría que preguntarle a mi hija | No me decido | Lo consultaré con la almohada | Me lo tengo que pensar
  - ask: De Bremen a Kassel, ¿verdad? | ¿Ha dicho el martes? | Me ha parecido oír las ocho y media. ¿Es correcto? | Mesa para cuatro a las siete. ¿Es así? | ¿Quiere decir Sevilla? | Un café grande con leche. ¿Es correcto?
    yes: Ha dado en el clavo | Justo lo que he pedido | Ni yo lo habría dicho mejor | Me ha oído bien | Tal cual | No hay nada que cambiar | A la primera | Ni más ni menos
    no: Me ha entendido al revés | Yo he dicho otra cosa | Ni se acerca | Creo que ha oído mal | ¿De dónde ha sacado eso? | Frío, frío | Hay un error | Quizá no me he explicado
    middle: Ya no sé ni lo que he dicho | Déjeme comprobarlo | Más o menos
  - ask: ¿Se marea al ponerse de pie? | ¿Tiene la boca seca? | ¿Le cuesta tragar? | ¿Le duele por las noches? | ¿Tiene la piel muy seca? | ¿Se le hinchan los pies? | ¿Se cansa al andar? | ¿Causan efectos secundarios?
    yes: Más de lo que quisiera | Ojalá pudiera negarlo | Ni se imagina | Un día sí y otro también | Es mi cruz | Y tanto | No lo sabe usted bien | Por desgracia | Cada dos por tres | Ahora que lo dice, sí
    no: Me habría dado cuenta | De eso no me puedo quejar | En la vida | Por ahí me libro | Gracias a Dios, de eso nada | Es lo único que no tengo | De momento me salvo | Hace años que no
    conditional_yes: Solo cuando hace mucho calor | Únicamente si me paso | Solo si duermo mal
    middle: No me he fijado | Según el día | No sabría decirle | Tendría que mirarlo | Vaya usted a saber
  - ask: ¿Le gusta la música? | ¿Le gusta leer? | ¿Le interesa el fútbol? | ¿Le gusta cocinar? | ¿Le gustan las películas antiguas? | ¿Disfruta paseando?
    yes: Me chifla | Es mi pasión | Desde pequeño | No podría vivir sin eso | ¿A quién no? | Es lo mejor del día
    no: Me aburre soberanamente | No es lo mío | Lo detesto | Nunca le he visto la gracia | Antes me quedo mirando la pared | No me llama
    conditional_yes: Si es en buena compañía | Solo cuando tengo tiempo
    middle: Ni fu ni fa | Me deja indiferente | Va por rachas
  - ask: ¿Le viene bien el jueves? | ¿Puede a las diez? | ¿Le va bien mañana por la tarde? | ¿Le sirve el tren de las ocho? | ¿Quedamos el sábado?
    yes: Tengo el día libre | Me viene de perlas | Allí estaré | No tengo otra cosa que hacer | Me lo apunto | Como anillo al dedo
    no: Justo entonces trabajo | Tengo médico | Estaré de viaje | Me pilla fatal | Ya tengo un compromiso | Imposible llegar a tiempo
    conditional_yes: Si acabamos pronto | Siempre que alguien me lleve | Si no llueve
    middle: Tengo que mirar la agenda | Aún no sé mis turnos | Ya le diré algo

particular:
  - ask: ¿Quiere leche? | ¿Lo toma con leche?
    yes: Solo una nube | Solo no puedo con él | Cuanto más blanco, mejor
    no: La lactosa me sienta mal | Lo tomo solo | Soy vegana
    conditional_yes: Si es de avena
  - ask: ¿Quiere azúcar? | ¿Le pongo edulcorante?
    yes: Soy muy goloso | Dos cucharaditas | Si no, está muy amargo
    no: Soy diabética | Estoy a dieta | Me gusta amargo
    conditional_yes: Solo si es moreno
  - ask: ¿Quiere un café? | ¿Le apetece un cafecito?
    yes: Se me cierran los ojos | Necesito cafeína | No he pegado ojo
    no: Me quita el sueño | Ya llevo tres | Me pone de los nervios
    conditional_yes: Si hay descafeinado
  - ask: ¿Tiene hambre? | ¿Quiere comer algo?
    yes: Me suenan las tripas | No pruebo bocado desde ayer | Me comería un caballo
    no: Acabo de comer | Estoy que reviento | Tengo el estómago cerrado
    conditional_yes: Si es algo ligero
  - ask: ¿Quiere agua? | ¿Tiene sed?
    yes: Estoy seco | Tengo la boca como un estropajo
    no: Acabo de beberme un vaso | Tengo la jarra llena aquí
    conditional_yes: Si está fresquita
  - ask: ¿Ha dormido bien? | ¿Descansa por las noches?
    yes: Como un tronco | De un tirón | Ni oí la tormenta
    no: Vi pasar todas las horas | No pegué ojo | Estuve dando vueltas hasta las cinco
    middle: A ratos
  - ask: ¿Ha perdido peso? | ¿Está adelgazando?
    yes: Se me caen los pantalones | Le he hecho otro agujero al cinturón | Está en los huesos
    no: Peso lo mismo que siempre | La falda me aprieta | He cogido dos kilos
    middle: Hace meses que no me peso
  - ask: ¿Se ha caído en el último año? | ¿Ha tenido alguna caída?
    yes: En marzo acabé en el suelo | Todavía tengo el moratón | Dos veces en el baño
    no: Sigo en pie, toco madera | Ando con mucho cuidado y me he librado | Solo algún susto
  - ask: ¿Se ha hecho daño? | ¿Tiene alguna herida?
    yes: No puedo apoyar el pie | Me ha salido un chichón | Me arde la muñeca
    no: Ni un rasguño | Solo en el orgullo | Ha sido solo el susto
  - ask: ¿Sigue en el suelo? | ¿Continúa sin poder levantarse?
    yes: No hay quien me levante | Aquí abajo estoy | No puedo con él
    no: Ya estoy en el sillón | Me ayudó el vecino | Se levantó por su pie
  - ask: ¿Pasa días enteros sin compañía? | ¿Se siente solo?
    yes: No veo un alma | Solo hablo con la tele | El teléfono ni suena
    no: Mi hija viene a diario | Esta casa parece una feria | Siempre hay alguien conmigo
  - ask: ¿Tiene fiebre? | ¿Hay fiebre, vómitos o diarrea?
    yes: Treinta y ocho y medio | Está ardiendo | Estoy con escalofríos
    no: Treinta y seis y medio | Tiene la frente fresca
    middle: No encuentro el termómetro
  - ask: ¿Ha empezado de repente? | ¿Apareció de un día para otro?
    yes: Ayer estaba perfectamente | Fue cosa de minutos | De la noche a la mañana
    no: Viene de lejos | Ha sido poco a poco | Lleva años así
  - ask: ¿Es un dolor muy fuerte? | ¿Le duele mucho?
    yes: Veo las estrellas | Me hace llorar | No hay quien lo aguante
    no: Es solo una molestia | Se lleva bien | Casi ni lo noto
    conditional_yes: Solo si hago fuerza
  - ask: ¿Está al límite de sus fuerzas? | ¿Siente que no puede más?
    yes: Lloro todas las noches | Un día de estos estallo | Estoy en las últimas
    no: Me voy apañando | Todavía tengo cuerda | Mi hermana me ayuda mucho
    middle: Hay días y días
  - ask: ¿Se ha tomado las pastillas? | ¿Ha tomado ya la medicación?
    yes: Con el desayuno | El pastillero está vacío | Nunca fallo
    no: Se me ha pasado | Siguen en la mesilla | Ahora iba a hacerlo
    middle: Ya no me acuerdo
  - ask: ¿Tiene frío? | ¿Subo la calefacción?
    yes: Estoy tiritando | Tengo los pies helados | Llevo dos jerséis
    no: Estoy sudando | Esto ya es un horno | Se está muy a gusto
  - ask: ¿Quiere salir a pasear? | ¿Damos una vuelta?
    yes: Me vendrá bien el aire | Voy por el abrigo | Necesito estirar las piernas
    no: Me duelen los pies | Está diluviando | Estoy molida
    conditional_yes: Si vamos despacito
  - ask: ¿Quiere billete de vuelta? | ¿Ida y vuelta?
    yes: Vuelvo el domingo | Tendré que regresar a casa | Solo voy a pasar el día
    no: Me quedo a vivir allí | Me traen en coche | Vuelvo en avión
    middle: Aún no sé cuándo regreso
  - ask: ¿Quiere primera clase? | ¿Prefiere un asiento mejor?
    yes: Un día es un día | Paga la empresa | Quiero ir cómoda
    no: No me llega el presupuesto | Soy estudiante | Se llega igual en turista
    conditional_yes: Si no sube mucho
  - ask: ¿Le importa hacer transbordo? | ¿Es un problema cambiar de tren?
    yes: Voy con tres maletas | Ando con muletas | Siempre me pierdo
    no: Voy ligero de equipaje | Estoy acostumbrada | Así estiro las piernas
  - ask: ¿Necesita aparcamiento? | ¿Viene en coche?
    yes: Llevo la furgoneta | Voy conduciendo | En algún sitio tendré que dejarlo
    no: Llego en tren | No tengo carné | Voy a pie
  - ask: ¿Come carne? | ¿Le apetece un filete?
    yes: Poco hecho, por favor | Soy muy carnívoro | Donde esté un buen chuletón
    no: Soy vegetariana | Solo pescado | No puedo masticarla
    conditional_yes: Si está muy tierna
  - ask: ¿Quiere vino? | ¿Le apetece una cerveza?
    yes: Una copita no hace daño | Hay que celebrarlo | Bien fría
    no: Tengo que conducir | Estoy con antibióticos | Soy abstemio
    conditional_yes: Si es sin alcohol
  - ask: ¿Quiere postre? | ¿Un trozo de tarta?
    yes: Siempre queda un hueco | A nadie le amarga un dulce
    no: No me cabe nada más | Tengo el azúcar alto
    conditional_yes: Si lo compartimos
  - ask: ¿Tiene hijos? | ¿Tiene familia?
    yes: Dos chicos y una chica | Ya soy abuela | El mayor cumple cuarenta
    no: Nunca quisimos | Solo tengo al gato | No me queda nadie
  - ask: ¿Es de aquí? | ¿Vive cerca?
    yes: A dos calles | Nací en este barrio | Vengo andando
    no: Estoy de paso | Tardo dos horas en venir | Llegué ayer de Lima
  - ask: ¿Le leo las noticias? | ¿Quiere oír los titulares?
    yes: A ver qué ha pasado | Hoy no me he enterado de nada
    no: Solo dan disgustos | Ya he visto el telediario
    conditional_yes: Si son buenas
  - ask: ¿Ha ido al médico? | ¿Se lo ha visto alguien?
    yes: Estuve el lunes | Me mandó unos análisis | Vengo de la consulta
    no: No hay manera de pedir cita | Lo voy dejando | No me gusta molestar
  - ask: ¿Hace ejercicio? | ¿Camina a diario?
    yes: Una hora cada mañana | Voy a la piscina | No paro quieta
    no: Del sofá a la cama | Lo más que levanto es el mando
    conditional_yes: Cuando hace bueno
  - ask: ¿Le gusta el picante? | ¿Lo quiere picante?
    yes: Cuanto más pique, mejor | Soy mexicano, échele chile
    no: Me da ardor | Hasta la pimienta me hace llorar
    conditional_yes: Si es poquito
  - ask: ¿Tiene prisa? | ¿Es urgente?
    yes: Ya llego tarde | Lo necesitaba para ayer
    no: Tengo todo el día | Puede esperar

no_answers: >-
  ¿Perdón? | ¿Cómo? | ¿Qué? | ¿Mande? | Repítalo | No le he oído | ¿Puede repetir la pregunta? |
  Hable más alto | Más despacio | ¿Qué quiere decir? | No entiendo | ¿Por qué lo pregunta? |
  Espere un momento | Llaman a la puerta | ¿Qué hora es? | ¿Quién es usted? | Hola | Buenos días |
  Adiós | ¿Me oye? | Empezar de nuevo | Cuéntame un chiste | ¿Dónde están mis gafas? | El gato
  está en la ventana | Eh | Mmm | Pues | A ver | Gracias | Mi sobrino vive en Lugo | ¿Qué tiempo
  hace? | Ayuda
