# A small domain that every understanding engine is tested on.
slots:
  origin: {entity: branch, role: from, values: [Ashford, Bexley, Croydon, Dover, Epsom]}
  destination: {entity: branch, role: to, values: [Ashford, Bexley, Croydon, Dover, Epsom]}
tasks:
  transfer: {takes: [origin, destination]}
