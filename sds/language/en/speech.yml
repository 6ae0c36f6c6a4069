# How English is heard and spoken. Every key may be left out. docs/speech-engines.md has the
# measurements behind the choices.

whisper: base  # the size that `--asr whisper` means
whisper_variant: .en  # the ending of the models that know this language alone, and know it better
# Shown to Whisper before each turn, after which it captions a noise instead of wording it.
captions: [(coughs), (sneezes)]
# What Whisper writes for a noise, having learnt from subtitles. A turn that is one of these and no
# more is dropped, so list only what nobody would say to this system. `*` stands for any words.
stock_phrases:
  - thank* for watching*
  - subtitles by*
  - "*like and subscribe*"
inflects_names: false  # if true, a name with one of vocabulary.yml's `endings` is favoured as well

vosk: vosk-model-small-en-us-0.15  # without this, any small model that its makers list
piper: en_US-ljspeech-medium  # from public-domain recordings. Without this, espeak-ng speaks
piper_terms: ""  # a warning for the operator, if the voice is not free for every use

labels:  # what `sds talk` shows round the conversation
  you: You
  system: System
  listening: Listening
  hearing: Hearing you
  speaking: Speaking
  muted: Muted
  push_to_talk: Press Space to talk
  keys: Space mutes, Ctrl-C ends
  keys_when_muted: Space unmutes, Ctrl-C ends
  retracted: That answer came too early, and is taken back.
  delay: after {ms} ms
  elaborateness: [concise, moderate, elaborate]
  indirectness: [direct, softened, indirect]
  demonstrations:  # by the name of the script that `--or-demo` plays
    terse: "A terse user, whose words are synthesised and then recognised:"
    chatty: "A chatty user, whose words are synthesised and then recognised:"
  words_heard: This user heard {count} words.
