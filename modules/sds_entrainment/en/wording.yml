# What the system may take up from a user. It takes up nothing else but the names that a domain
# lists, so it cannot repeat abuse. Model-written.

# The system's word, and the user's words that can stand in its place. With `after`, only where the
# system's word follows those words. With `mine`, only if the user spoke of their own.
things:
  - {word: father, others: [dad, papa], after: [your], mine: yes}
  - {word: mother, others: [mum, mom, mam, mama], after: [your], mine: yes}
  - {word: grandfather, others: [grandad, granddad, grandpa], after: [your], mine: yes}
  - {word: grandmother, others: [grandma, granny, gran, nan, nana], after: [your], mine: yes}
  - {word: aunt, others: [auntie, aunty], after: [your], mine: yes}
  - {word: tablets, others: [pills]}
  - {word: pills, others: [tablets]}
  # Not every medicine is a tablet, so advice about medicines keeps the wider word.
  - {word: medicines, others: [tablets, pills, medication, medicine], after: [about the]}
  - {word: medicines, others: [medications, meds]}
  - {word: medicine, others: [medication]}
  - {word: doctor, others: [GP], after: [the, your]}
  - {word: pharmacist, others: [chemist]}
  - {word: carer, others: [caregiver]}
  - {word: toilet, others: [loo, lavatory], after: [the]}
  - {word: television, others: [telly, TV]}
  - {word: photographs, others: [photos]}
  - {word: journey, others: [trip]}
  - {word: soy milk, others: [soya milk]}
  - {word: skim milk, others: [skimmed milk]}
# After these, a word is not the user's word for the thing, or not for their own.
denials: [not, "no", say, said]
owners: [his, her, their, your, a, the, step, grand, great]

# The user's hedges and markers, and the starts of sentences that they may go before, in replies
# that have only these acts. A hedge goes only where the sentence is already a suggestion.
openings:
  - words: {maybe: Maybe, perhaps: Perhaps, i think: I think, i suppose: I suppose, i guess: I guess,
            well: "Well,", you know: "You know,", actually: "Actually,"}
    before: [You could, It could help, It might help]
    acts: [Advise, CheerUp, Console]
  - words: {okay: Okay., ok: Okay., all right: All right., alright: All right., right: Right.}
    before: [What, Which, Where, How long]
    acts: [RequestMissingInfo]
