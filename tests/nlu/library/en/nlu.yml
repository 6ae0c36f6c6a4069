# Model-written examples.
version: "3.1"
nlu:
  - intent: transfer
    examples: |
      - send the book from [Ashford]{"entity": "branch", "role": "from"} to [Bexley]{"entity": "branch", "role": "to"}
      - move my reservation from [Croydon]{"entity": "branch", "role": "from"} to [Dover]{"entity": "branch", "role": "to"}
      - can you have it sent to [Epsom]{"entity": "branch", "role": "to"} from [Bexley]{"entity": "branch", "role": "from"}
      - I want to collect it in [Ashford]{"entity": "branch", "role": "to"} instead
      - please transfer it to [Croydon]{"entity": "branch", "role": "to"}
      - have it brought over from [Dover]{"entity": "branch", "role": "from"}
  - intent: renew
    examples: |
      - renew my books
      - I need to keep this novel for longer
      - can I extend my loan
      - give me another three weeks with it
      - I haven't finished reading it, can I hold on to it
  - intent: faq/hours
    examples: |
      - when are you open
      - what time does the library close
      - are you open on Sundays
      - what are your opening hours
      - how late can I come in
  - intent: faq/fines
    examples: |
      - how much do I owe
      - what is the fine for a late book
      - do I have any charges to pay
      - is there a fee for overdue books
      - how do I pay my fines
  - intent: out_of_scope
    examples: |
      - can I renew my passport
      - I want to renew my driving licence
      - extend my car insurance
