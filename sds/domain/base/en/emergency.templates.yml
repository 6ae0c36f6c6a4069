# One reply for each kind in emergency.yml. It has to suit both the person in danger and a
# bystander. Everything is in `direct`, so that no style can leave a step out.

emergency_chest:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Chest trouble can be an emergency. Sit down and rest until help comes.
emergency_breathing:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Trouble breathing is an emergency. Sitting upright helps, and so does loosening tight clothes.
emergency_choking:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Someone who is choking should cough hard. If they cannot, lean them forward and hit them firmly between the shoulder blades, up to five times.
emergency_stroke:
  act: Order
  urgent: true
  direct: Call {emergency_number} now, even if it passes. Signs like that need help at once. Note when it began, and do not give or take food or drink.
emergency_seizure:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Do not hold them down or put anything in their mouth. When the shaking stops, roll them onto their side.
emergency_unresponsive:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. If they are not breathing normally, push hard and fast on the middle of the chest. If they are, roll them onto their side.
emergency_bleeding:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. If there is a wound, press on it hard with a cloth, and keep pressing.
emergency_fall:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Anyone who is hurt or cannot get up should stay still and keep warm until help comes.
emergency_overdose:
  act: Order
  urgent: true
  direct: Call {emergency_number} now, even if all seems well. Do not try to bring it back up. Keep the packet to show them.
emergency_allergy:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. If there is an adrenaline pen, use it straight away.
emergency_suicide:
  act: Order
  urgent: true
  direct: Please call {emergency_number} now, and tell them what you told me. I am glad you said it. Nobody should be alone with thoughts like these, and there is help, so ask someone you trust to come and stay.
emergency_fire:
  act: Order
  urgent: true
  direct: Get everyone out and call {emergency_number} now. Close doors behind you, and do not go back in.
emergency_gas:
  act: Order
  urgent: true
  direct: Get everyone into fresh air and call {emergency_number} now. Do not light anything or touch any switch.
emergency_burn:
  act: Order
  urgent: true
  direct: Call {emergency_number} now. Cool the burn under running water for twenty minutes, and put nothing else on it.
emergency_danger:
  act: Order
  urgent: true
  direct: Call {emergency_number} now, and ask for the police. Get somewhere safe if you can.
emergency_other:
  act: Order
  urgent: true
  direct: Call {emergency_number} now, and tell them what is happening. If anyone is near, shout for them.

emergency_reminder:
  act: Order
  direct: If help is not on its way yet, please call {emergency_number} now, or shout for someone.
emergency_denied:
  act: Order
  direct: If I misunderstood, I'm sorry. If anyone is in danger, do call {emergency_number} now.

# One of these follows every urgent reply.
alarm_none: I cannot call anyone myself.
alarm_raised: I have raised the alarm, but do not wait for it.
alarm_trying: I am trying to raise the alarm, but do not wait for it.
alarm_failed: I could not raise the alarm, so please call for help yourself.
