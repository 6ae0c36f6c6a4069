# What `sds study run` says to a participant.
agree: "Type yes to agree and take part:"
agreement: "yes"
declined: You have not agreed, and nothing has been kept.
enrolled: You are participant {number}. Give that number if you want your data deleted.
how_to_end: Say goodbye when you have finished.
rate: "1 ({low}) to {points} ({high}), or Enter to skip:"
not_a_rating: Please type a number from 1 to {points}.
thanks: That is all. Thank you for taking part.
