# What the user of `sds simulate` wants. Model-written; no request here is in nlu.yml.
version: 1
goals:
  - task: find_train
    share: 3
    requests: &requests
      direct:
        - I'm after a train
        - get me a connection
        - look up a journey
        - when can I travel
        - tell me the trains
        - I've got to travel
      indirect:
        - I was hoping to catch a train
        - would you happen to know how I could travel
        - it would be nice to find a rail connection
        - I seem to be in need of a train
    slots:
      origin: &origin
        - from {value}
        - from {value}
        - starting from {value}
        - setting off from {value}
        - out of {value}
      destination: &destination
        - to {value}
        - to {value}
        - going to {value}
        - over to {value}
        - bound for {value}
      date: &date ["{value}"]
      time:
        phrases: ["at {value}", "around {value}", "leaving at {value}", "some time after {value}"]
        answers: ["{value}", "at {value}"]
        implies: {timing: leave after}
  - task: find_train
    share: 1
    requests: *requests
    slots:
      origin: *origin
      destination: *destination
      date: *date
      time:
        phrases: ["arriving by {value}", "getting there by {value}", "to arrive before {value}"]
        answers: ["arriving by {value}", "there by {value}"]
        implies: {timing: arrive by}
