game: romans
version: 1
position:
  nations:
    rome:
      seat: Fabius
      treasury: 199
      manpower: 87
      units:
        '1':
          troops: {infantry: 140, cavalry: 12, engines: 3}
          at: Rhegium
          morale: 65
          leader: Fabius
          skill: 6
          aboard: null
        '2':
          troops: {infantry: 83, cavalry: 8}
          at: Aquileia
          morale: 62
          leader: Marcellus
          skill: 6
          aboard: null
        '3':
          troops: {infantry: 38}
          at: 2,11
          morale: 50
          leader: Scipio
          skill: 5
          aboard: null
        '4':
          troops: {infantry: 16}
          at: Gades
          morale: 50
          leader: ''
          skill: 0
          aboard: null
        A:
          troops: {quinquereme: 20, transport: 128}
          at: Rome
          morale: 53
          leader: ''
          skill: 0
          aboard: null
    carthage:
      seat: Ada
      treasury: 150
      manpower: 82
      units:
        '1':
          troops: {infantry: 115, cavalry: 22, elephants: 5, engines: 3}
          at: Numantia
          morale: 75
          leader: Hannibal
          skill: 9
          aboard: null
        '2':
          troops: {infantry: 85, cavalry: 9, engines: 1}
          at: Cirta
          morale: 65
          leader: Hasdrubal
          skill: 5
          aboard: null
        '3':
          troops: {infantry: 50}
          at: 12,9
          morale: 50
          leader: ''
          skill: 0
          aboard: null
        A:
          troops: {quinquereme: 25, transport: 70}
          at: Carthage
          morale: 65
          leader: ''
          skill: 0
          aboard: null
    macedonia:
      seat: Philip
      treasury: 405
      manpower: 102
      units:
        '1':
          troops: {infantry: 94, cavalry: 12, engines: 2}
          at: Athens
          morale: 67
          leader: Philip
          skill: 7
          aboard: null
        '2':
          troops: {infantry: 54, cavalry: 5}
          at: Byzantium
          morale: 55
          leader: Philocles
          skill: 4
          aboard: null
        '3':
          troops: {infantry: 26}
          at: 51,7
          morale: 50
          leader: ''
          skill: 0
          aboard: null
        A:
          troops: {trireme: 20, transport: 40}
          at: Pella
          morale: 50
          leader: ''
          skill: 0
          aboard: null
    egypt:
      seat: Bo
      treasury: 263
      manpower: 73
      units:
        '1':
          troops: {infantry: 89, chariots: 9, elephants: 3}
          at: Petra
          morale: 65
          leader: Ptolemy
          skill: 5
          aboard: null
        '2':
          troops: {infantry: 67, cavalry: 5}
          at: Tyre
          morale: 55
          leader: Sosibius
          skill: 4
          aboard: null
        '3':
          troops: {infantry: 56}
          at: Ephesus
          morale: 54
          leader: Scopas
          skill: 8
          aboard: null
        '4':
          troops: {infantry: 10}
          at: Pelusium
          morale: 50
          leader: ''
          skill: 0
          aboard: null
        A:
          troops: {quinquereme: 15, trireme: 15, transport: 60}
          at: Alexandria
          morale: 55
          leader: ''
          skill: 0
          aboard: null
    parthia:
      seat: Arsaces
      treasury: 251
      manpower: 83
      units:
        '1':
          troops: {infantry: 38, cavalry: 31, cataphracts: 17}
          at: Ecbatana
          morale: 80
          leader: Arsaces
          skill: 8
          aboard: null
        '2':
          troops: {infantry: 40, cavalry: 25}
          at: Ecbatana
          morale: 65
          leader: Tiridates
          skill: 5
          aboard: null
        '3':
          troops: {infantry: 40}
          at: 76,14
          morale: 50
          leader: Priapatius
          skill: 4
          aboard: null
        '4':
          troops: {infantry: 10}
          at: Rhagae
          morale: 50
          leader: ''
          skill: 0
          aboard: null
    persia:
      seat: Antiochus
      treasury: 570
      manpower: 142
      units:
        '1':
          troops: {infantry: 125, cataphracts: 15, elephants: 5}
          at: 64,15
          morale: 68
          leader: Antiochus
          skill: 7
          aboard: null
        '2':
          troops: {infantry: 110, chariots: 16, engines: 3}
          at: Ecbatana
          morale: 65
          leader: Zeuxis
          skill: 6
          aboard: null
        '3':
          troops: {infantry: 70, cataphracts: 15}
          at: 76,13
          morale: 65
          leader: Achaeus
          skill: 6
          aboard: null
        A:
          troops: {trireme: 12, transport: 30}
          at: Antioch
          morale: 50
          leader: ''
          skill: 0
          aboard: null
    iberians:
      units:
        '1':
          troops: {infantry: 72, cavalry: 7}
          at: 9,7
          morale: 50
          leader: Indibilis
          skill: 4
          aboard: null
        '2':
          troops: {infantry: 60, cavalry: 6}
          at: Toletum
          morale: 55
          leader: Mandonius
          skill: 4
          aboard: null
    gauls:
      units:
        '1':
          troops: {infantry: 70, chariots: 8}
          at: Gergovia
          morale: 50
          leader: Aneroestes
          skill: 3
          aboard: null
        '2':
          troops: {infantry: 50, cavalry: 5}
          at: Mediolanum
          morale: 50
          leader: Viridomarus
          skill: 3
          aboard: null
    illyrians:
      units:
        '1':
          troops: {infantry: 45}
          at: Salona
          morale: 50
          leader: Scerdilaidas
          skill: 3
          aboard: null
    scythians:
      units:
        '1':
          troops: {cavalry: 35}
          at: Olbia
          morale: 55
          leader: Saitaphernes
          skill: 3
          aboard: null
    numidians:
      units:
        '1':
          troops: {infantry: 32, cavalry: 23}
          at: 21,13
          morale: 45
          leader: Syphax
          skill: 4
          aboard: null
    greeks:
      units:
        '1':
          troops: {infantry: 58}
          at: 45,11
          morale: 50
          leader: Aratus
          skill: 4
          aboard: null
        '2':
          troops: {infantry: 60, engines: 3}
          at: Syracuse
          morale: 50
          leader: Hiero
          skill: 4
          aboard: null
    anatolians:
      units:
        '1':
          troops: {infantry: 90, cavalry: 8}
          at: Pergamum
          morale: 50
          leader: Attalus
          skill: 5
          aboard: null
    nabataeans:
      units:
        '1':
          troops: {infantry: 19, cavalry: 8}
          at: 65,19
          morale: 40
          leader: Aretas
          skill: 3
          aboard: null
    armenians:
      units:
        '1':
          troops: {infantry: 45, cataphracts: 8}
          at: Artaxata
          morale: 50
          leader: Xerxes
          skill: 3
          aboard: null
  turn: 3
  towns: {Gades: rome, Corduba: carthage, Nova Carthago: carthage, Olisipo: iberians, Brigantium: iberians, Toletum: iberians,
    Numantia: iberians, Saguntum: iberians, Tarraco: iberians, Burdigala: gauls, Tolosa: gauls, Massilia: greeks, Gergovia: gauls,
    Alesia: gauls, Mediolanum: gauls, Genua: gauls, Aquileia: rome, Rome: rome, Ariminum: rome, Capua: rome, Tarentum: rome,
    Rhegium: rome, Syracuse: greeks, Lilybaeum: rome, Caralis: rome, Aleria: rome, Palma: carthage, Carthage: carthage, Hadrumetum: carthage,
    Leptis: carthage, Cirta: numidians, Hippo: carthage, Tingis: numidians, Siga: numidians, Iol: numidians, Salona: illyrians,
    Sirmium: illyrians, Pella: macedonia, Apollonia: macedonia, Philippi: macedonia, Larissa: macedonia, Athens: greeks, Sparta: greeks,
    Gortyn: greeks, Byzantium: macedonia, Serdica: macedonia, Sarmizegetusa: scythians, Tomis: scythians, Olbia: scythians,
    Pergamum: anatolians, Ephesus: egypt, Ancyra: anatolians, Sinope: anatolians, Mazaca: anatolians, Trapezus: armenians,
    Antioch: persia, Tarsus: persia, Salamis: egypt, Tyre: nabataeans, Palmyra: nabataeans, Jerusalem: egypt, Petra: egypt,
    Alexandria: egypt, Memphis: egypt, Pelusium: egypt, Thebes: egypt, Cyrene: numidians, Paraetonium: egypt, Artaxata: armenians,
    Gazaca: armenians, Babylon: persia, Arbela: persia, Edessa: persia, Persepolis: persia, Susa: persia, Carmana: persia,
    Ecbatana: parthia, Gabae: persia, Hecatompylos: parthia, Rhagae: parthia, Nisa: parthia, Dahistan: parthia, Chorasmia: parthia}
  wars: []
  offers: []
  sieges:
    Numantia: {by: carthage, done: 192}
    Cirta: {by: carthage, done: 103}
    Athens: {by: macedonia, done: 134}
    Tyre: {by: egypt, done: 86}
  weather: {}
orders:
  Ada: [army 1 hold 4, army 2 hold 4, army 3 7 4, hire leader for army 3, buy 15 infantry at Nova Carthago]
