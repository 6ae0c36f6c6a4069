# Talk that asks for nothing, and would else be taken for the intent that it is least unlike.
# It answers the open question, or is heard out. Model-written.
version: "3.1"
nlu:
  - intent: out_of_scope/how_long
    examples: |
      - a week or so
      - two or three days
      - about six months
      - a couple of years now
      - for ages
      - as long as I can remember
      - since the spring
      - since last Tuesday
      - it started on Saturday
      - only since this afternoon
      - quite a while
      - getting on for a year
      - not long
      - ten minutes or so
      - an hour or two
      - ever since my operation
      - it began after we moved
      - twice a week
      - most nights
      - three or four times
      - every so often
      - on and off since the winter

  - intent: out_of_scope/stories
    examples: |
      - and then he said it was my own fault
      - she says it's none of my business
      - so I told him what I thought
      - he says he'll pay me back
      - well that's what they tell me
      - they've named her after my sister
      - we called him Rex
      - it was a blue one with a white collar
      - it came in a big brown box
      - that was on the Thursday
      - they're coming at the end of the month
      - the same thing happened to my cousin
      - it all turned out all right in the end
      - you should have seen his face
      - I didn't know where to put myself
      - one thing led to another
      - it was the one by the post office
      - she never did find out
      - they don't make them like that now
      - that's just the way he is
      - I've told him a hundred times
      - it cost nearly forty pounds
      - there were about twenty of us
      - I was only saying to her the other day
      - it's in September, up north
      - we had to be up at six every day
      - I've always had my cocoa last thing
      - I shall have to get some new shoes
      - he'll be wanting his dinner
      - my uncle was very poorly once, but he pulled through
      - she had a heart attack years ago and made a full recovery
      - I was speaking to the dog, not you
  - intent: out_of_scope/amounts
    examples: |
      - two cups of tea and a glass of squash
      - about four mugs
      - maybe half a litre
      - a coffee at breakfast and a beer in the evening
      - toast in the morning and soup at night
      - just a sandwich and a yoghurt
      - porridge, and then a ready meal
      - about four hours, on and off
      - a box of chocolates and a bottle of wine
      - ten pounds and a voucher
      - potatoes and onions, mainly
      - three or four
      - a scone with jam
      - two dozen of them
