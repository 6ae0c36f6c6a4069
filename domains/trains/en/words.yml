# The small words of a journey. These add to the base's lists.

slot_names:
  origin: [I live, we live, start, starting point, departure, where I start, where I am, where I'm leaving from]
  destination: [arrival station, where I'm going, where I want to go, visit, visiting]

implied_values:
  timing:
    arrive by:
      - (need|have|want|got|like|supposed) to be (there|in|at)
      - (must|should) be (there|in)
      - (when|time) I (want|need|have|would like) to (arrive|get there|be there)
      - (that's|that is|is|meant|as) (the|my|) arrival
      - (meant|mean) (arriving|to arrive)
    leave after:
      - (when|time) I (want|need|have|would like) to (leave|depart|set off)
      - (that's|that is|is|meant|as) (the|my|) departure time
      - (meant|mean) (leaving|to leave)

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
