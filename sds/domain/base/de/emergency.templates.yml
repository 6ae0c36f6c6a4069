# See ../en/emergency.templates.yml. Angle brackets mark the polite address.
emergency_chest:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Beschwerden in der Brust können ein Notfall sein. Hinsetzen und ruhig bleiben, bis Hilfe kommt.
emergency_breathing:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Atemnot ist ein Notfall. Aufrecht sitzen und enge Kleidung lockern.
emergency_choking:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Wer sich verschluckt hat, soll kräftig husten. Geht das nicht, <beugen Sie> die Person nach vorn und <schlagen Sie> ihr bis zu fünfmal fest zwischen die Schulterblätter.
emergency_stroke:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an, auch wenn es vorübergeht. Bei solchen Zeichen zählt jede Minute. <Merken Sie sich|Merk dir>, wann es anfing. Nichts essen und nichts trinken.
emergency_seizure:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. <Halten Sie> die Person nicht fest, und <stecken Sie> ihr nichts in den Mund. Wenn das Zucken aufhört, <drehen Sie> sie auf die Seite.
emergency_unresponsive:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Atmet die Person nicht normal, <drücken Sie> fest und schnell auf die Mitte des Brustkorbs. Atmet sie normal, <drehen Sie> sie auf die Seite.
emergency_bleeding:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Gibt es eine Wunde, <drücken Sie> fest mit einem Tuch darauf, und <lassen Sie> nicht los.
emergency_fall:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Wer verletzt ist oder nicht aufstehen kann, soll ruhig liegen bleiben und sich warm halten, bis Hilfe kommt.
emergency_overdose:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an, auch wenn alles gut scheint. Kein Erbrechen auslösen. <Heben Sie> die Packung für die Helfer auf.
emergency_allergy:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. Wenn ein Adrenalin-Pen da ist, <benutzen Sie> ihn gleich.
emergency_suicide:
  act: Order
  urgent: true
  direct: Bitte <rufen Sie> jetzt die {emergency_number} an, und <sagen Sie> dort, was <Sie mir gesagt haben|du mir gesagt hast>. Gut, dass es ausgesprochen ist. Niemand soll mit solchen Gedanken allein sein, und es gibt Hilfe. <Bitten Sie> einen vertrauten Menschen, zu kommen und dazubleiben.
emergency_fire:
  act: Order
  urgent: true
  direct: <Bringen Sie> alle nach draußen, und <rufen Sie> sofort die {emergency_number} an. <Schließen Sie> die Türen hinter <sich|dir>, und <gehen Sie> nicht zurück.
emergency_gas:
  act: Order
  urgent: true
  direct: <Bringen Sie> alle an die frische Luft, und <rufen Sie> sofort die {emergency_number} an. Kein Feuer machen und keinen Schalter berühren.
emergency_burn:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an. <Kühlen Sie> die Stelle zwanzig Minuten unter fließendem Wasser, und <tun Sie|tu> sonst nichts darauf.
emergency_danger:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an, und <verlangen Sie> die Polizei. <Bringen Sie sich> in Sicherheit, wenn es geht.
emergency_other:
  act: Order
  urgent: true
  direct: <Rufen Sie> sofort die {emergency_number} an, und <sagen Sie>, was los ist. Wenn jemand in der Nähe ist, <rufen Sie> laut.

emergency_reminder:
  act: Order
  direct: Wenn noch keine Hilfe unterwegs ist, <rufen Sie> bitte jetzt die {emergency_number} an, oder <rufen Sie> laut nach jemandem.
emergency_denied:
  act: Order
  direct: Falls ich das falsch verstanden habe, tut es mir leid. Wenn jemand in Gefahr ist, <rufen Sie> sofort die {emergency_number} an.

alarm_none: Ich selbst kann niemanden anrufen.
alarm_raised: Ich habe Alarm ausgelöst, aber <warten Sie> nicht darauf.
alarm_trying: Ich versuche, Alarm auszulösen, aber <warten Sie> nicht darauf.
alarm_failed: Ich konnte keinen Alarm auslösen. Bitte <holen Sie> selbst Hilfe.
