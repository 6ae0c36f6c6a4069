# What every domain can do. A domain replaces a task, or a template, by using its name.
version: 1

settings:
  emergency_number: 112
  alarm_command: ""  # run in an emergency
  alarm_webhook: ""  # posted to in an emergency
  voice: ""          # the synthesiser's voice; each engine has its default
  speech_rate: 1.0
  address: polite    # or familiar, in a language that has both

tasks:
  opening:
    - say: welcome
  greet:
    act: SimpleGreet
    steps:
      - say: greeting
      - say: what_next
  goodbye:
    act: SimpleBye
    steps:
      - say: farewell
  thank:
    act: SimpleThank
    steps:
      - say: you_are_welcome
  apologise:
    act: SimpleApologise
    steps:
      - say: no_need_to_apologise
  complain:
    - say: complain
  help:
    act: Request
    steps:
      - say: help
  ask_identity:
    act: Request
    steps:
      - say: identity
  listen: {}  # with steps, it may reply to a remark that fits no intent

  # The dialogue manager carries these out itself.
  affirm: {act: Accept}
  deny: {act: Reject}
  acknowledge: {act: Acknowledge}
  unsure: {act: Declare}
  repeat: {act: RequestRepeat}
  rephrase: {act: RequestRephrase}
  slower: {act: Request}
  faster: {act: Request}
  wait: {act: Request}
  cancel: {act: Order}
  start_over: {act: Order}
  be_brief: {act: Order}
  tell_more: {act: RequestAdditionalInfo}
  be_direct: {act: Order}
  be_gentle: {act: Request}
