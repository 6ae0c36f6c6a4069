# See en/emergency.templates.yml.

emergency_chest:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Una molestia en el pecho puede ser una emergencia. Hay que sentarse y no hacer esfuerzos hasta que llegue la ayuda.
emergency_breathing:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. La falta de aire es una emergencia. Ayuda sentarse con la espalda recta y aflojar la ropa.
emergency_choking:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Quien se atraganta debe toser con fuerza. Si no puede, <incline> a la persona hacia delante y <dele|dale> hasta cinco golpes firmes entre los omóplatos.
emergency_stroke:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora, aunque se pase. Esas señales necesitan atención inmediata. <Apunte> a qué hora empezó, y nada de comer ni de beber.
emergency_seizure:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. <No sujete> a la persona ni le <meta|metas> nada en la boca. Cuando paren las sacudidas, <póngala|ponla> de lado.
emergency_unresponsive:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Si la persona no respira con normalidad, <presione> fuerte y rápido en el centro del pecho. Si respira, <póngala|ponla> de lado.
emergency_bleeding:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Si hay una herida, <apriete> fuerte con un paño y <no deje> de apretar.
emergency_fall:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Quien se ha hecho daño o no puede levantarse debe abrigarse y no moverse hasta que llegue la ayuda.
emergency_overdose:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora, aunque todo parezca ir bien. <No provoque> el vómito. <Guarde> el envase para enseñarlo.
emergency_allergy:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. Si hay un autoinyector de adrenalina, <úselo|úsalo> de inmediato.
emergency_suicide:
  act: Order
  urgent: true
  direct: Por favor, <llame> al {emergency_number} ahora y <cuénteles|cuéntales> lo mismo que a mí. <Ha> hecho bien en decirlo. Nadie debería estar a solas con pensamientos así, y hay ayuda. <Pida> a alguien de confianza que venga y se quede.
emergency_fire:
  act: Order
  urgent: true
  direct: Que salga todo el mundo, y <llame> al {emergency_number} ahora. <Cierre> las puertas al salir y <no vuelva> a entrar.
emergency_gas:
  act: Order
  urgent: true
  direct: Que salga todo el mundo al aire libre, y <llame> al {emergency_number} ahora. <No encienda> nada ni <toque|toques> ningún interruptor.
emergency_burn:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora. <Enfríe> la quemadura bajo el grifo durante veinte minutos y <no ponga> nada más encima.
emergency_danger:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora y <pida> que venga la policía. Si <puede>, <póngase|ponte> a salvo.
emergency_other:
  act: Order
  urgent: true
  direct: <Llame> al {emergency_number} ahora y <explique> lo que pasa. Si hay alguien cerca, <pida> ayuda a gritos.

emergency_reminder:
  act: Order
  direct: Si la ayuda aún no está en camino, <llame> al {emergency_number} ahora, por favor, o <grite> para que venga alguien.
emergency_denied:
  act: Order
  direct: Si lo he entendido mal, lo siento. Si alguien está en peligro, <llame> al {emergency_number} ahora.

alarm_none:
  direct: Yo no puedo llamar a nadie.
alarm_raised:
  direct: He dado la alarma, pero <no espere> a que respondan.
alarm_trying:
  direct: Estoy intentando dar la alarma, pero <no espere> a que respondan.
alarm_failed:
  direct: No he podido dar la alarma, así que <pida> ayuda <usted>, por favor.
