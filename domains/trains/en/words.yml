# The small words of a journey. These add to the base's lists.

slot_names:
  origin:
    - (the start|starting point|I live|we live)
    - where I (start|am|leave from)
    - (where am I|where we are|I'm staying|we're staying)
    - (leaving|starting|coming|departing) (from there|there)
  destination:
    - (arrival station|visit|visiting|where I want to go|where I'm going|where I'm heading)
    - (meeting|appointment|interview|exam|wedding|funeral|concert|conference|gig|match|show|party|festival) (is|) in
    - (he|she|they|son|daughter|sister|brother|mother|father|friend) (lives|live) in
    - (get|go|going|travel) to (my|see|visit|stay|a|an)
    - (going|go|heading|arriving) there
    - (get|getting|go|going|travel) (down|up|over|out) there

implied_values:
  timing:
    arrive by:
      - (arrive|arrives|arriving|arrival|reach|reaching)
      - (need|have|want|got|like|supposed) to be (there|in|at)
      - (must|should) be (there|in)
      - (a|an|the|my) (job|business|hospital|doctor's|important|) (meeting|appointment|interview|exam|wedding|funeral|concert|flight)
      - (meeting|appointment|interview|exam|wedding|funeral|concert|flight|service|show|match) (starts|begins|is at)
      - (need|have|want|got|like) to get (there|in) (for|by|at)
      - (when|time) I (want|need|have|would like) to (arrive|get there|be there)
      - (that's|that is|is|meant|as) (the|my|) arrival
      - (at the latest|at the very latest)
      - (meant|mean) (arriving|to arrive)
    leave after:
      - (leave|leaves|leaving|depart|departs|departing)
      - (when|time) I (want|need|have|would like) to (leave|depart|set off)
      - (that's|that is|is|meant|as) (the|my|) departure time
      - (finishes|finish|ends|is over|lands|landing) (at|in|around|about|by)
      - (meant|mean) (leaving|to leave)
  pick:
    first train: [the earliest, as early as, "(early|soon in the day) as (possible|poss|I can|you can|you like)", "(nice|bright) and early", crack of dawn]
    next train: ["(in|within) the next (hour|half hour)", within the hour, asap, "the next one (to|from)", "(whatever's|whatever is|whatever comes) next"]
    last train: ["late as (possible|poss|I can)", the latest one, the last one]

declined:
  no_via: [via, by way of, "(goes|going|pass|passing|travelling) through", "(I|we|it|to|not|don't|train|one) go through"]

glue:
  - (I|we) (want|need|would like|have) to (go|leave|travel|get)
  - (I'd|we'd) like to (go|leave|travel|get)
  - (can|could) (I|we) (go|leave|travel)
  - (train|trains|travelling|traveling|departing|station)

joiners:
  - (and|then|and then) (come|coming|go|going|travel|travelling|get|) back
  - (and|then|and then) (return|returning|the return|home again)
  - (returning|coming back)
swaps:
  - (swap|switch|reverse|flip) (the|) (origin|start|departure) and (the|) (destination|arrival)
