# A wish about style takes effect at once, and lasts. The facts stay the same.
turns:
  - user: Keep it short.
    intent: be_brief
  - user: Can I have a large latte?
    style: {elaborateness: 1}
    says: large latte
    max_words: 10
  - user: Yes, please.
    style: {elaborateness: 1}
    says: ordered
    max_words: 3
  - user: Tell me more.
    intent: tell_more
  - user: Can I have a small cappuccino?
    style: {elaborateness: 3}
    says: [small cappuccino, change anything]
