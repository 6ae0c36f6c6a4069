# What every domain can say. `about` is a list of slots with values: `{about:heard}` names them as
# in a confirmation, `{about:either}` offers them, `{about:value}` and `{about:name}` give one side.

welcome:
  act: AskTask
  direct: Hello. How can I help?
greeting:
  act: SimpleGreet
  direct: Hello.
  details:
    - It's good to hear from you.
what_next:
  act: AskTask
  direct: [How can I help?, What can I do for you?]
farewell:
  act: SimpleBye
  direct: Goodbye.
  details:
    - Take care.
    - Just say hello when you need me again.
you_are_welcome:
  act: AnswerThank
  direct: You're welcome.
  details:
    - Glad to be of help.
no_need_to_apologise:
  act: Acknowledge
  direct: That's all right.
  details:
    - There's no need to apologise.
acknowledged:
  act: Acknowledge
  direct: [All right., Very well.]
  details:
    - Just say if there's anything else.
noted:
  act: Acknowledge
  direct: I see.
complain:
  act: SimpleApologise
  direct: I'm sorry. I do get things wrong. A few plain words work best with me.
help:
  direct: Tell me what you need, in your own words.
  details:
    - At any time you can say repeat, slower, start over or cancel.
identity:
  direct: I'm a computer program that you can talk to, not a person.
no_answer:
  act: SimpleApologise
  direct: Sorry, I have no answer to that.
not_found:
  direct: I found nothing that matches.
  softened: I'm afraid I found nothing that matches.

# Commands
repeated:
  act: RepeatPreviousUtterance
  direct: "{text}"
in_other_words:
  act: RephrasePreviousUtterance
  direct: Let me put it another way.
as_you_wish:
  act: Acknowledge
  direct: All right.
waiting:
  act: Acknowledge
  direct: [Take your time., No hurry.]
cancelled:
  act: Acknowledge
  direct: All right, I've dropped that.
already_done:
  act: SimpleApologise
  direct: Sorry, that has already gone through, and I can't change it.
starting_over:
  act: Acknowledge
  direct: Let's start again.
back_to_it:
  direct: Now, back to where we were.
all_in_good_time:
  act: Acknowledge
  direct: I'll come to that next.
one_by_one:
  act: Acknowledge
  direct: I'll take them one at a time.
next_in_turn:
  direct: Now the next one.
need_value:
  direct: I do need the {about:name} to go on.
  again:
    - Your best guess will do, or say cancel to stop.
will_be_brief:
  act: Acknowledge
  direct: I'll keep it short.
here_is_more:
  act: Acknowledge
  direct: Certainly.
nothing_more:
  act: Acknowledge
  direct: I have nothing to add just now, but I'll give you all the detail I have.
will_be_direct:
  act: Acknowledge
  direct: I'll say it plainly.
will_be_gentle:
  act: Acknowledge
  direct: I'll put things more gently.

# Confirmation
echo_value:
  act: ImplicitlyConfirmRecognisedInput
  direct: "{about:heard}."
check_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: "{about:heard}, right?"
  softened: "{about:heard}. Is that right?"
  indirect: "I think I heard {about:heard}. Is that right?"
  again:
    - Did you say {about:heard}?
    - "Please answer yes or no: {about:heard}?"
need_clear_answer:
  act: RequestRepeat
  direct: I need a clear yes or no for this.
sounds_like_yes:
  act: RequestAdditionalInfo
  direct: That sounds like a yes, but I'd like to be sure.
sounds_like_no:
  act: RequestAdditionalInfo
  direct: That sounds like a no, but I'd like to be sure.
yes_or_no:
  act: RequestRephrase
  direct: Sorry, I couldn't tell if that was a yes or a no.

# Misunderstanding
my_mistake:
  act: SimpleApologise
  direct: Sorry.
  softened: Sorry, my mistake.
what_to_change:
  act: RequestAdditionalInfo
  direct: What should I change?
  softened: What would you like me to change?
  again:
    - Tell me the right one, or say cancel. What should it be?
ask_new_value:
  act: RequestMissingInfo
  direct: What should the {about:name} be?
missed_value:
  act: RequestRepeat
  direct: Sorry, I missed the {about:name}.
spell_value:
  act: RequestMissingInfo
  direct: Please spell the {about:name}, letter by letter.
change_value:
  act: ExplicitlyConfirmRecognisedInput
  direct: Shall I change the {about:name} to {about:value}?
heard_rejected:
  act: SimpleApologise
  direct: Sorry, I keep hearing the one that you said was wrong.
which_value:
  act: RequestAdditionalInfo
  direct: "{about:value}?"
  softened: Do you mean {about:value}?
  again:
    - "Which is it: {about:value}?"
which_slot:
  act: RequestAdditionalInfo
  direct: Is that {about:either}?
  again:
    - "Which do you mean: {about:either}?"

# Misconceptions, and values out of bounds
weekday_mismatch:
  act: RequestAdditionalInfo
  direct: That weekday and date don't match. Do you mean {about:value}?
  again:
    - "Which is it: {about:value}?"
not_listed:
  act: RequestRephrase
  direct: Sorry, {said} is not one that I know.
no_such_date: There is no such date as {said}.
no_such_time: There is no such time as {said}.
must_differ: The {about:names} can't both be {about:value}.
too_low: The {about:name} must be at least {bound:value}.
too_high: The {about:name} can be {bound:value} at most.
too_early: That's too early. The earliest is {bound:value}.
too_late: That's too late. The latest is {bound:value}.
value_kept:
  act: ImplicitlyConfirmRecognisedInput
  direct: I've kept {about:value}.

# Non-understanding, silence and faults
not_understood:
  act: RequestRephrase
  direct: Sorry, I didn't understand that.
  again:
    - I still didn't get it.
    - Sorry, I'm having trouble following.
    - That didn't come through either.
out_of_scope:
  act: SimpleApologise
  direct: Sorry, I can't help with that.
  again:
    - I can't help with that either.
    - That's beyond me too, I'm afraid.
way_out:
  direct: You can say start over, or cancel to stop.
  again:
    - Say cancel if you'd like to stop.
    - We can also start over.
ask_a_person:
  direct: It may be best to ask a person.
  again:
    - Say help to hear what I can do, or goodbye to finish.
giving_up:
  act: SimpleApologise
  direct: I'm sorry, I can't make it out, so I've dropped that. Please ask a person, or start again.
still_there:
  act: Request
  direct: Are you still there?
waiting_quietly:
  direct: I'll be here when you need me.
too_long:
  act: SimpleApologise
  direct: Sorry, that was too much at once. Please say it in fewer words.
engine_failed:
  act: SimpleApologise
  direct: Sorry, something went wrong on my side. Please say that again.
action_failed:
  act: SimpleApologise
  direct: Sorry, something went wrong on my side, so I can't answer that now.
commit_failed:
  act: SimpleApologise
  direct: Sorry, something went wrong, and that may or may not have gone through. Please check with a person.
