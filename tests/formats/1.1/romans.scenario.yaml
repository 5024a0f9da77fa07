game: romans
version: 1
position:
  nations:
    rome:
      seat: Ada
      treasury: 191
      manpower: 85
      units:
        '1':
          troops: {infantry: 140, cavalry: 12, engines: 3}
          at: Rhegium
          morale: 65
          leader: Fabius
          skill: 6
          aboard: null
        '2':
          troops: {infantry: 52, cavalry: 6}
          at: 30,3
          morale: 67
          leader: Marcellus
          skill: 6
          aboard: null
        '3':
          troops: {infantry: 57}
          at: Gades
          morale: 53
          leader: Scipio
          skill: 3
          aboard: null
        A:
          troops: {quinquereme: 20, transport: 128}
          at: Rome
          morale: 53
          leader: ''
          skill: 0
          aboard: null
    carthage:
      seat: Hannibal
      treasury: 490
      manpower: 132
      units:
        '1':
          troops: {infantry: 115, cavalry: 22, elephants: 5, engines: 3}
          at: 11,8
          morale: 70
          leader: Hannibal
          skill: 9
          aboard: null
        '2':
          troops: {infantry: 110, cavalry: 14, engines: 2}
          at: 23,13
          morale: 60
          leader: Hasdrubal
          skill: 5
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
      treasury: 359
      manpower: 100
      units:
        '1':
          troops: {infantry: 62, cavalry: 10, engines: 2}
          at: Athens
          morale: 67
          leader: Philip
          skill: 7
          aboard: null
        '2':
          troops: {infantry: 50, cavalry: 5}
          at: 45,6
          morale: 55
          leader: Philocles
          skill: 4
          aboard: null
        '3':
          troops: {infantry: 24}
          at: Philippi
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
      seat: Ptolemy
      treasury: 331
      manpower: 66
      units:
        '1':
          troops: {infantry: 92, chariots: 10, elephants: 2, engines: 3}
          at: Petra
          morale: 73
          leader: Ptolemy
          skill: 6
          aboard: null
        '2':
          troops: {infantry: 106, cavalry: 15}
          at: 69,19
          morale: 70
          leader: Sosibius
          skill: 5
          aboard: null
        '3':
          troops: {infantry: 40}
          at: 63,18
          morale: 50
          leader: Scopas
          skill: 5
          aboard: null
        '4':
          troops: {infantry: 10}
          at: Cyrene
          morale: 55
          leader: ''
          skill: 0
          aboard: null
        '5':
          troops: {infantry: 31}
          at: Tyre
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
      treasury: 323
      manpower: 81
      units:
        '1':
          troops: {infantry: 86, cavalry: 38, cataphracts: 19}
          at: Ecbatana
          morale: 65
          leader: Arsaces
          skill: 8
          aboard: null
        '2':
          troops: {infantry: 39, cavalry: 24}
          at: Gazaca
          morale: 65
          leader: Tiridates
          skill: 5
          aboard: null
        '3':
          troops: {infantry: 10}
          at: Rhagae
          morale: 50
          leader: ''
          skill: 0
          aboard: null
    persia:
      seat: Bo
      treasury: 90
      manpower: 94
      units:
        '1':
          troops: {infantry: 145, cataphracts: 25, elephants: 5, engines: 4}
          at: 64,18
          morale: 72
          leader: Antiochus
          skill: 7
          aboard: null
        '2':
          troops: {infantry: 116, chariots: 21, engines: 3}
          at: Ecbatana
          morale: 75
          leader: Zeuxis
          skill: 6
          aboard: null
        '3':
          troops: {infantry: 100, cataphracts: 25}
          at: Hecatompylos
          morale: 70
          leader: Achaeus
          skill: 6
          aboard: null
        '4':
          troops: {infantry: 50}
          at: 64,15
          morale: 50
          leader: ''
          skill: 0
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
          troops: {infantry: 90, cavalry: 10}
          at: Numantia
          morale: 55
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
          troops: {infantry: 95, chariots: 10}
          at: Gergovia
          morale: 55
          leader: Aneroestes
          skill: 3
          aboard: null
        '2':
          troops: {infantry: 38, cavalry: 4}
          at: 28,3
          morale: 50
          leader: Viridomarus
          skill: 3
          aboard: null
    illyrians:
      units:
        '1':
          troops: {infantry: 70}
          at: Salona
          morale: 55
          leader: Scerdilaidas
          skill: 3
          aboard: null
    scythians:
      units:
        '1':
          troops: {cavalry: 45}
          at: Olbia
          morale: 55
          leader: Saitaphernes
          skill: 3
          aboard: null
    numidians:
      units:
        '1':
          troops: {infantry: 65, cavalry: 40}
          at: Cirta
          morale: 50
          leader: Syphax
          skill: 4
          aboard: null
    greeks:
      units:
        '1':
          troops: {infantry: 71}
          at: 45,11
          morale: 50
          leader: Aratus
          skill: 4
          aboard: null
        '2':
          troops: {infantry: 80, engines: 3}
          at: Syracuse
          morale: 50
          leader: Hiero
          skill: 4
          aboard: null
    anatolians:
      units:
        '1':
          troops: {infantry: 105, cavalry: 10}
          at: Pergamum
          morale: 55
          leader: Attalus
          skill: 5
          aboard: null
        '2':
          troops: {infantry: 60, cavalry: 6}
          at: Ancyra
          morale: 50
          leader: Prusias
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
    medes:
      units:
        '1':
          troops: {infantry: 45, cavalry: 15}
          at: 74,15
          morale: 45
          leader: Molon
          skill: 3
          aboard: null
  turn: 3
  towns: {Gades: rome, Corduba: carthage, Nova Carthago: carthage, Olisipo: iberians, Brigantium: iberians, Toletum: iberians,
    Numantia: iberians, Saguntum: iberians, Tarraco: iberians, Burdigala: gauls, Tolosa: gauls, Massilia: greeks, Gergovia: gauls,
    Alesia: gauls, Mediolanum: gauls, Genua: gauls, Aquileia: illyrians, Rome: rome, Ariminum: rome, Capua: rome, Tarentum: rome,
    Rhegium: rome, Syracuse: greeks, Lilybaeum: rome, Caralis: rome, Aleria: rome, Palma: carthage, Carthage: carthage, Hadrumetum: carthage,
    Leptis: carthage, Cirta: numidians, Hippo: carthage, Tingis: numidians, Siga: numidians, Iol: numidians, Salona: illyrians,
    Sirmium: illyrians, Pella: macedonia, Apollonia: macedonia, Philippi: macedonia, Larissa: macedonia, Athens: greeks, Sparta: greeks,
    Gortyn: greeks, Byzantium: greeks, Serdica: scythians, Sarmizegetusa: scythians, Tomis: scythians, Olbia: scythians, Pergamum: anatolians,
    Ephesus: egypt, Ancyra: anatolians, Sinope: anatolians, Mazaca: anatolians, Trapezus: armenians, Antioch: persia, Tarsus: persia,
    Salamis: egypt, Tyre: egypt, Palmyra: persia, Jerusalem: egypt, Petra: egypt, Alexandria: egypt, Memphis: egypt, Pelusium: egypt,
    Thebes: egypt, Cyrene: egypt, Paraetonium: egypt, Artaxata: armenians, Gazaca: parthia, Babylon: persia, Arbela: persia,
    Edessa: persia, Persepolis: persia, Susa: persia, Carmana: persia, Ecbatana: medes, Gabae: persia, Hecatompylos: parthia,
    Rhagae: parthia, Nisa: parthia, Dahistan: parthia, Chorasmia: parthia}
  wars:
  - [egypt, persia]
  - [parthia, persia]
  offers: []
  sieges:
    Athens: {by: macedonia, done: 102}
    Ecbatana: {by: parthia, done: 165}
  weather: {}
orders:
  Ada: [army 1 1 4, army 2 333 4, army 3 T 3, buy 31 infantry at Gades]
