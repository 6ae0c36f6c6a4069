# How stop names are built. Each language's names.yml has what people call them. Model-written.

# In a stop's name these mark the main station of its town.
main_marks: [Hbf, HB, Hauptbahnhof, Central, Centraal, Centrale, Centralna, Centralnye, Termini,
  SBB, H, hl.n., hl.st., Gl., Glowny, Glowna, Glavni kolodvor, Midi]

# Words that do not name a town or a district by themselves.
common_words: [Airport, Bahnhof, Bayerisch, Central, Centre, Cents, Church, City, East, Flughafen,
  Fort, Great, High, Interchange, Junction, King, Kings, Königs, Kreuz, Lake, Little, Lower, Main,
  Market, Messe, Mount, Noisy, North, Nove, Ostbahnhof, Ostseebad, Park, Parkway, Port,
  Saint, Sankt, Santa, Schwäbisch, South, Square, Stadt, Station, Street, Union,
  Upper, West]
