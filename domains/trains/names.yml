# What English speakers call stations. Model-written.

# In a stop's name these mark the main station of its town.
main_marks: [Hbf, HB, Hauptbahnhof, Central, Centraal, Centrale, Centralna, Centralnye, Termini,
  SBB, H, hl.n., hl.st., Gl., Glowny, Glowna, Glavni kolodvor, Midi]
# After a town's name, these ask for its main station.
main_words: [main station, central station, central, Hauptbahnhof, Hbf]
# These mark a point on the line that is no town's station, and how each is said.
border_marks: {(Gr): border, (fr): frontier, (MS): ferry}

# Other words for a word of a stop's name. The first is the one spoken.
words:
  Flughafen: [Airport]
  Lufthavn: [Airport]
  Fernbf: [""]
  Regionalbf: [regional station]
  Bf: [Bahnhof]
  Gbf: [goods station]
  Pbf: [""]
  st: [""]
  Ost: [East]
  Süd: [South]
  Nord: [North]
  Ostbahnhof: [Ostbahnhof, East]
  Messe: [Messe, trade fair]
  St: [Sankt, Saint]
  M: [Main]
  Holst: [Holstein]
  Oldb: [Lower Saxony, Oldenburg]
  Westf: [Westphalia, Westfalen]
  Schwarzw: [Black Forest, Schwarzwald]
  CH: [Switzerland]
  Rhein: [Rhine]
  Braunschweig: [Braunschweig, Brunswick]
  Bruxelles: [Brussels]
  Firenze: [Florence]
  Genève: [Geneva]
  Hannover: [Hannover, Hanover]
  Koebenhavn: [Copenhagen]
  København: [Copenhagen]
  Köln: [Cologne, Koeln]
  Konstanz: [Konstanz, Constance]
  Krakow: [Krakow, Cracow]
  Luzern: [Lucerne]
  Milano: [Milan]
  Moskva: [Moscow]
  München: [Munich, Muenchen]
  Napoli: [Naples]
  Nürnberg: [Nuremberg, Nuernberg]
  Padova: [Padua]
  Plzen: [Pilsen]
  Praha: [Prague]
  Roma: [Rome]
  Torino: [Turin]
  Venezia: [Venice]
  Warszawa: [Warsaw]
  Wien: [Vienna]

# Whole names that no rule gives. The first is the one spoken.
stations:
  Frankfurt(Main)Hbf: [Frankfurt am Main, Frankfurt on the Main]
  Frankfurt(Oder): [Frankfurt an der Oder, Frankfurt on the Oder]
  Frankfurt(M) Flughafen Fernbf: [Frankfurt Airport]
  Berlin Zoologischer Garten: [Berlin Zoo]
  Bolzano/Bozen: [Bolzano, Bozen]
  Flughafen Wien: [Vienna Airport]
  Kassel-Wilhelmshöhe: [Kassel Wilhelmshöhe, Wilhelmshöhe]
  Koebenhavns Lufthavn st: [Copenhagen Airport]
  Köln Messe/Deutz: [Cologne Deutz, Köln Deutz, Deutz]
  Köln/Bonn Flughafen: [Cologne Bonn Airport, Cologne Airport]
  Leipzig/Halle Flughafen: [Leipzig Halle Airport, Leipzig Airport]
  Lutherstadt Wittenberg Hbf: [Lutherstadt Wittenberg, Wittenberg]
  Ostseebad Binz: [Binz]
  Westerland(Sylt): [Westerland, Sylt]

# Words that do not name a town or a district by themselves.
common_words: [Airport, Bahnhof, Bayerisch, Central, Centre, Cents, Church, City, East, Flughafen,
  Fort, Great, High, Interchange, Junction, King, Kings, Königs, Kreuz, Lake, Little, Lower, Main,
  Market, Messe, Mount, Noisy, North, Nove, Ostbahnhof, Ostseebad, Park, Parkway, Port,
  Saint, Sankt, Santa, Schwäbisch, South, Square, Stadt, Station, Street, Union,
  Upper, West]
