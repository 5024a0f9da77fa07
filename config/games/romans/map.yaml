# The ancient world. A space is "column,row", counted from 0,0 at the top left.
# A house rule that gives its own rows replaces the whole of this file.
map:
  rows:
    - "~~~~~~~~.....fffffffff...ffffffffffffffffffff.^..ffffffffff........................."
    - "~~~~~~~~~~....fffffff..........^^..............^^..fff.............................."
    - "~~~~~~~~~~~~...ffff.....^^^^^^...................^.......~.....~~~..........~~~...::"
    - "~~~~~~~~~~~~...........^.......~~...fffffff...^^^......~~~~~....~~.........~~~~.::::"
    - "~~~~~~~~~~~~...........^.......,~~~....ffff...........,~~~~~~~~~~~........~~~~..::::"
    - "~~.....~~~~~............~~~~..^..~~~..^^..............~~~~~~~~~~~~~~^^.....~~~~.::::"
    - "~.fff........^^^^.~~~~~~~~.~~...^.~~~~~.^^....^^^^..~~~~~~~~~~~~~~~~~f^^^..~~~~.::::"
    - "~~fff.............~~~~~~~~~~~~~...^.~~~~~.^...........~~~~~.....~~~~~....^^.~~~~.:::"
    - "~~.....^^^.....~~~~~~~~~~..~~~~~~......~~.^.......~=~~=..fffffff............~~~~.:::"
    - "~.............~~~..~~~~~~..~~~~~~~~~.~.~~..^..~~~~~..................^^......~~~.:::"
    - "~.............~~~~~~~~~~~~.~~~~~~~~~.~~~~~~...~~~~~....................^^...~~~~...."
    - "~~...........~~~~~~~~~~~~~~~~~~....=~~~~~~~~...~~~~...........^^^^^.....^...~~~~~..."
    - "~~~~....^^..~~~~~~~~~~~~.....~~~~..~~~~~~~~~..~~~~~~.....^^^^^...............~~~f..."
    - "~~~~~=~~~~~~~~~..............~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.........^...^^^...."
    - "~~~~~....~~~.......^^^.......~~~~~~~~~~~~~~~~~....~~~~~~~~~...~~.........^^......:::"
    - "~~~~~........^^^^^^.........~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~.:::......^.....::::"
    - "~~~......^^^^.::::::::::::...~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~..::::......^^....:::"
    - "~.....^^^:::::::::::::::::::......~~~~~~~~~...~~~~~~~~~~~~~~~~...:::::......^^...:::"
    - "~..^^^::::::::::::::::::::::::::....~~~~~~.......~~~~~~~,,~~~~..::::::::.....^^...::"
    - "::::::::::::::::::::::::::::::::::::...~~..:::::::............:::::::::::.....^....:"
    - ":::::::::::::::::::::::::::::::::::::::::::::::::::::::...:::::::::::::::::~~......."
    - ":::::::::::::::::::::::::::::::::::::::::::::::::::::::...:~::::::::::::::::~~......"
    - "::::::::::::::::::::::::::::::::::::::::::::::::::::::::..::~~~:::::::::::::~~......"
    - "::::::::::::::::::::::::::::::::::::::::::::::::::::::::...::~~~:::::::::::::~~~...."
    - ":::::::::::::::::::::::::::::::::::::::::::::::::::::::::...::~~:::::::::::::~~~~~~~"
    - "::::::::::::::::::::::::::::::::::::::::::::::::::::::::::..::~~~:::::::::::::~~~~~~"
  provinces:                # each space belongs to the province of the nearest town
    Baetica: {revenue: 10, climate: mild}
    Lusitania: {revenue: 10, climate: mild}
    Celtiberia: {revenue: 10, climate: mild}
    Aquitania: {revenue: 10, climate: cold}
    Gallia: {revenue: 10, climate: cold}
    Cisalpina: {revenue: 10, climate: cold}
    Italia: {revenue: 20, climate: mild}
    Magna Graecia: {revenue: 10, climate: mild}
    Sicilia: {revenue: 10, climate: hot}
    The Isles: {revenue: 10, climate: hot}
    Africa: {revenue: 10, climate: hot}
    Numidia: {revenue: 10, climate: hot}
    Mauretania: {revenue: 10, climate: hot}
    Illyria: {revenue: 10, climate: cold}
    Macedon: {revenue: 10, climate: mild}
    Hellas: {revenue: 10, climate: mild}
    Thracia: {revenue: 10, climate: cold}
    Dacia: {revenue: 10, climate: cold}
    Asia: {revenue: 10, climate: mild}
    Pontus: {revenue: 10, climate: cold}
    Syria: {revenue: 20, climate: hot}
    Phoenicia: {revenue: 10, climate: hot}
    Judaea: {revenue: 10, climate: hot}
    Aegyptus: {revenue: 40, climate: hot}
    Cyrenaica: {revenue: 10, climate: hot}
    Armenia: {revenue: 10, climate: cold}
    Mesopotamia: {revenue: 60, climate: hot}
    Persis: {revenue: 40, climate: hot}
    Media: {revenue: 10, climate: mild}
    Parthyene: {revenue: 60, climate: mild}
    Chorasmia: {revenue: 30, climate: hot}
  towns:
    Gades: {at: "4,12", kind: city, province: Baetica, owner: carthage, port: true}
    Corduba: {at: "7,11", kind: town, province: Baetica, owner: carthage}
    Nova Carthago: {at: "12,11", kind: capital, province: Baetica, owner: carthage, port: true}
    Olisipo: {at: "1,10", kind: town, province: Lusitania, owner: iberians, port: true}
    Brigantium: {at: "2,5", kind: town, province: Lusitania, owner: iberians, port: true}
    Toletum: {at: "7,9", kind: town, province: Lusitania, owner: iberians}
    Numantia: {at: "10,7", kind: capital, province: Celtiberia, owner: iberians}
    Saguntum: {at: "13,9", kind: town, province: Celtiberia, owner: iberians, port: true}
    Tarraco: {at: "16,7", kind: town, province: Celtiberia, owner: iberians, port: true}
    Burdigala: {at: "12,4", kind: town, province: Aquitania, owner: gauls, port: true}
    Tolosa: {at: "16,5", kind: town, province: Aquitania, owner: gauls}
    Massilia: {at: "21,5", kind: city, province: Aquitania, owner: greeks, port: true}
    Gergovia: {at: "18,3", kind: capital, province: Gallia, owner: gauls}
    Alesia: {at: "20,1", kind: town, province: Gallia, owner: gauls}
    Mediolanum: {at: "27,3", kind: city, province: Cisalpina, owner: gauls}
    Genua: {at: "26,4", kind: town, province: Cisalpina, owner: gauls, port: true}
    Aquileia: {at: "32,2", kind: town, province: Cisalpina, owner: illyrians, port: true}
    Rome: {at: "31,7", kind: great_capital, province: Italia, owner: rome, port: true}
    Ariminum: {at: "32,5", kind: city, province: Italia, owner: rome, port: true}
    Capua: {at: "33,8", kind: city, province: Italia, owner: rome, port: true}
    Tarentum: {at: "37,8", kind: city, province: Magna Graecia, owner: rome, port: true}
    Rhegium: {at: "36,10", kind: town, province: Magna Graecia, owner: rome, port: true}
    Syracuse: {at: "34,12", kind: capital, province: Sicilia, owner: greeks, port: true}
    Lilybaeum: {at: "31,11", kind: town, province: Sicilia, owner: rome, port: true}
    Caralis: {at: "26,10", kind: town, province: The Isles, owner: rome, port: true}
    Aleria: {at: "26,6", kind: town, province: The Isles, owner: rome, port: true}
    Palma: {at: "17,9", kind: town, province: The Isles, owner: carthage, port: true}
    Carthage: {at: "28,12", kind: great_capital, province: Africa, owner: carthage, port: true}
    Hadrumetum: {at: "28,14", kind: town, province: Africa, owner: carthage, port: true}
    Leptis: {at: "33,17", kind: town, province: Africa, owner: carthage, port: true}
    Cirta: {at: "22,13", kind: capital, province: Numidia, owner: numidians}
    Hippo: {at: "24,12", kind: town, province: Numidia, owner: carthage, port: true}
    Tingis: {at: "5,14", kind: town, province: Mauretania, owner: numidians, port: true}
    Siga: {at: "12,14", kind: town, province: Mauretania, owner: numidians, port: true}
    Iol: {at: "17,13", kind: town, province: Mauretania, owner: numidians, port: true}
    Salona: {at: "36,5", kind: city, province: Illyria, owner: illyrians, port: true}
    Sirmium: {at: "41,3", kind: town, province: Illyria, owner: illyrians}
    Pella: {at: "45,8", kind: great_capital, province: Macedon, owner: macedonia, port: true}
    Apollonia: {at: "41,8", kind: town, province: Macedon, owner: macedonia, port: true}
    Philippi: {at: "48,8", kind: city, province: Macedon, owner: macedonia, port: true}
    Larissa: {at: "44,10", kind: town, province: Macedon, owner: macedonia, port: true}
    Athens: {at: "46,11", kind: capital, province: Hellas, owner: greeks, port: true}
    Sparta: {at: "44,12", kind: town, province: Hellas, owner: greeks, port: true}
    Gortyn: {at: "48,14", kind: town, province: Hellas, owner: greeks, port: true}
    Byzantium: {at: "53,7", kind: city, province: Thracia, owner: greeks, port: true}
    Serdica: {at: "46,5", kind: town, province: Thracia, owner: scythians}
    Sarmizegetusa: {at: "46,2", kind: city, province: Dacia, owner: scythians}
    Tomis: {at: "53,4", kind: town, province: Dacia, owner: scythians, port: true}
    Olbia: {at: "58,2", kind: town, province: Dacia, owner: scythians, port: true}
    Pergamum: {at: "51,9", kind: capital, province: Asia, owner: anatolians, port: true}
    Ephesus: {at: "51,11", kind: town, province: Asia, owner: egypt, port: true}
    Ancyra: {at: "58,9", kind: town, province: Asia, owner: anatolians}
    Sinope: {at: "62,7", kind: city, province: Pontus, owner: anatolians, port: true}
    Mazaca: {at: "63,10", kind: town, province: Pontus, owner: anatolians}
    Trapezus: {at: "67,8", kind: town, province: Pontus, owner: armenians, port: true}
    Antioch: {at: "64,13", kind: capital, province: Syria, owner: persia, port: true}
    Tarsus: {at: "61,12", kind: town, province: Syria, owner: persia, port: true}
    Salamis: {at: "60,14", kind: town, province: Syria, owner: egypt, port: true}
    Tyre: {at: "63,16", kind: city, province: Phoenicia, owner: egypt, port: true}
    Palmyra: {at: "67,15", kind: town, province: Phoenicia, owner: persia}
    Jerusalem: {at: "62,18", kind: town, province: Judaea, owner: egypt}
    Petra: {at: "64,19", kind: capital, province: Judaea, owner: nabataeans}
    Alexandria: {at: "55,19", kind: great_capital, province: Aegyptus, owner: egypt, port: true}
    Memphis: {at: "57,21", kind: capital, province: Aegyptus, owner: egypt}
    Pelusium: {at: "59,19", kind: town, province: Aegyptus, owner: egypt, port: true}
    Thebes: {at: "59,24", kind: city, province: Aegyptus, owner: egypt}
    Cyrene: {at: "44,17", kind: city, province: Cyrenaica, owner: egypt, port: true}
    Paraetonium: {at: "50,19", kind: town, province: Cyrenaica, owner: egypt, port: true}
    Artaxata: {at: "72,9", kind: capital, province: Armenia, owner: armenians}
    Gazaca: {at: "73,12", kind: town, province: Armenia, owner: armenians}
    Babylon: {at: "72,17", kind: great_capital, province: Mesopotamia, owner: persia}
    Arbela: {at: "70,13", kind: town, province: Mesopotamia, owner: persia}
    Edessa: {at: "66,12", kind: city, province: Mesopotamia, owner: persia}
    Persepolis: {at: "79,20", kind: city, province: Persis, owner: persia}
    Susa: {at: "75,18", kind: city, province: Persis, owner: persia}
    Carmana: {at: "83,21", kind: town, province: Persis, owner: persia}
    Ecbatana: {at: "75,15", kind: capital, province: Media, owner: medes}
    Gabae: {at: "79,17", kind: town, province: Media, owner: persia}
    Hecatompylos: {at: "81,13", kind: great_capital, province: Parthyene, owner: parthia}
    Rhagae: {at: "78,14", kind: city, province: Parthyene, owner: parthia}
    Nisa: {at: "83,11", kind: city, province: Parthyene, owner: parthia}
    Dahistan: {at: "81,9", kind: city, province: Chorasmia, owner: parthia}
    Chorasmia: {at: "82,5", kind: town, province: Chorasmia, owner: parthia}
  seas:                     # water belongs to the nearest of these
    Ocean: {at: "5,2", climate: open}
    Balearic Sea: {at: "20,11", climate: inland}
    Ionian Sea: {at: "38,14", climate: inland}
    Levantine Sea: {at: "54,16", climate: inland}
    Euxine: {at: "60,5", climate: northern}
    Caspian: {at: "77,6", climate: northern}
    Erythraean Sea: {at: "80,24", climate: hot}
  rivers:                   # only drawn
    - ["59,25", "59,24", "57,23", "57,21", "57,19", "56,18"]
    - ["66,10", "65,12", "67,14", "70,15", "72,17", "74,19", "75,20"]
    - ["69,11", "71,13", "72,15", "74,18", "74,19"]
    - ["27,1", "33,0", "39,1", "40,3", "45,4", "50,5", "52,4", "54,4"]
    - ["21,2", "20,3", "20,5", "20,6"]
  forces:                   # troops in hundreds, and ships
    rome:
      "1": {at: Rome, troops: {infantry: 140, cavalry: 12, engines: 3}, morale: 65, leader: Fabius, skill: 6}
      "2": {at: Ariminum, troops: {infantry: 85, cavalry: 8}, morale: 62, leader: Marcellus, skill: 6}
      A: {at: Rome, troops: {quinquereme: 20, transport: 60}, morale: 55}
    carthage:
      "1": {at: Nova Carthago, troops: {infantry: 115, cavalry: 22, elephants: 5, engines: 3}, morale: 70, leader: Hannibal, skill: 9}
      "2": {at: Carthage, troops: {infantry: 110, cavalry: 14, engines: 2}, morale: 60, leader: Hasdrubal, skill: 5}
      A: {at: Carthage, troops: {quinquereme: 25, transport: 70}, morale: 65}
    macedonia:
      "1": {at: Pella, troops: {infantry: 100, cavalry: 14, engines: 2}, morale: 62, leader: Philip, skill: 7}
      "2": {at: Philippi, troops: {infantry: 50, cavalry: 5}, morale: 55, leader: Philocles, skill: 4}
      A: {at: Pella, troops: {trireme: 20, transport: 40}, morale: 50}
    egypt:
      "1": {at: Pelusium, troops: {infantry: 110, chariots: 12, elephants: 3, engines: 3}, morale: 68, leader: Ptolemy, skill: 6}
      "2": {at: Alexandria, troops: {infantry: 110, cavalry: 15}, morale: 65, leader: Sosibius, skill: 5}
      A: {at: Alexandria, troops: {quinquereme: 15, trireme: 15, transport: 60}, morale: 55}
    parthia:
      "1": {at: Rhagae, troops: {infantry: 50, cavalry: 40, cataphracts: 20}, morale: 70, leader: Arsaces, skill: 8}
      "2": {at: Hecatompylos, troops: {infantry: 40, cavalry: 25}, morale: 65, leader: Tiridates, skill: 5}
    persia:
      "1": {at: Antioch, troops: {infantry: 145, cataphracts: 25, elephants: 5, engines: 4}, morale: 72, leader: Antiochus, skill: 7}
      "2": {at: Babylon, troops: {infantry: 125, chariots: 22, engines: 3}, morale: 70, leader: Zeuxis, skill: 6}
      "3": {at: Persepolis, troops: {infantry: 100, cataphracts: 25}, morale: 70, leader: Achaeus, skill: 6}
      A: {at: Antioch, troops: {trireme: 12, transport: 30}, morale: 50}
    iberians:
      "1": {at: Numantia, troops: {infantry: 90, cavalry: 10}, morale: 55, leader: Indibilis, skill: 4}
      "2": {at: Toletum, troops: {infantry: 60, cavalry: 6}, morale: 55, leader: Mandonius, skill: 4}
    gauls:
      "1": {at: Gergovia, troops: {infantry: 95, chariots: 10}, morale: 55, leader: Aneroestes, skill: 3}
      "2": {at: Mediolanum, troops: {infantry: 80, cavalry: 8}, morale: 55, leader: Viridomarus, skill: 3}
    illyrians:
      "1": {at: Salona, troops: {infantry: 70}, morale: 55, leader: Scerdilaidas, skill: 3}
    scythians:
      "1": {at: Olbia, troops: {cavalry: 45}, morale: 55, leader: Saitaphernes, skill: 3}
    numidians:
      "1": {at: Cirta, troops: {infantry: 65, cavalry: 40}, morale: 50, leader: Syphax, skill: 4}
    greeks:
      "1": {at: Athens, troops: {infantry: 110}, morale: 55, leader: Aratus, skill: 4}
      "2": {at: Syracuse, troops: {infantry: 80, engines: 3}, morale: 50, leader: Hiero, skill: 4}
    anatolians:
      "1": {at: Pergamum, troops: {infantry: 105, cavalry: 10}, morale: 55, leader: Attalus, skill: 5}
      "2": {at: "58,9", troops: {infantry: 60, cavalry: 6}, morale: 50, leader: Prusias, skill: 3} # Ancyra, which house rules may remove
    nabataeans:
      "1": {at: Petra, troops: {infantry: 35, cavalry: 15}, morale: 50, leader: Aretas, skill: 3}
    armenians:
      "1": {at: Artaxata, troops: {infantry: 45, cataphracts: 8}, morale: 50, leader: Xerxes, skill: 3}
    medes:
      "1": {at: Ecbatana, troops: {infantry: 60, cavalry: 20}, morale: 50, leader: Molon, skill: 3}
