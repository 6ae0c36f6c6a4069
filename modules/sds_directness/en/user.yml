# What the user says in generated dialogues, from direct to indirect. Model-written and
# model-labelled. `{}` is the slot that was asked for.
give:
  - ["{}.", "{}, please.", "I want {}.", "Make it {}.", "It's {}.", "Put down {}."]
  - ["I'd like {}.", "Could it be {}?", "Could you make it {}?", "I think I would prefer {}.", "Perhaps {}, if you could."]
  - ["{} would be nice.", "I wouldn't mind {}.", "I was rather hoping for {}.", "I suppose {} might do."]
agree:
  - [Yes., "Yes, that's right.", Correct., That's right., "Yes, correct.", Right.]
  - [I think that's right., That would be right., That seems right to me., I believe that's correct.]
  - [I wouldn't change a thing., You seem to have heard me well., I couldn't have put it better.]
object:
  - [No., "No, that's wrong.", Wrong., That's wrong., "No, that's not right.", That's not right.]
  - [I don't think that's right., I'm afraid that's wrong., That doesn't seem quite right., I believe that's a mistake.]
  - [I think you may have misheard me., I seem to remember saying something else., Perhaps I wasn't clear.]
report:
  - ["Yes, it's so.", "Yes, very much.", "Yes, definitely.", "Yes, often."]
  - [I'm afraid so., I would say so., It does seem so., I suppose so.]
  - [I wish I could deny it., More than I would like., You could put it that way.]
deny:
  - ["No, never.", "No, not at all.", "No, definitely not.", "No, nothing like that."]
  - [I wouldn't say so., I don't think so., It doesn't seem so., I don't believe so.]
  - [I would have noticed., That would surprise me., I could hardly complain of that.]
ask_again:
  - [Repeat that., Say that again., Repeat the question., "Say it again, please."]
  - [Could you repeat that?, Would you say that again?, Would you mind repeating the question?]
  - [I'm afraid I didn't catch that., I seem to have missed the question., I couldn't quite hear you.]
leave:
  - [Goodbye., Bye., "That's all, goodbye.", Bye for now.]
  - [I think I'll say goodbye., I would like to say goodbye now., Perhaps we could stop here.]
  - [I really should be going., I suppose it's getting late., I wouldn't want to keep you.]
