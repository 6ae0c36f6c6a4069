ask_count: How many?
ask_time:
  direct: For when?
  softened: When would you like them?
ready: "{count:pizza|pizzas} at {time}."
hours: We never close.
