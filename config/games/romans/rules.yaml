# Romans at War. Troops are counted in hundreds, money in talents, distance in km; a turn is a month.
turn_limit: null
first_year: 220             # BC
first_month: 3
last_year: 211              # BC. After its December the highest revenue wins
victory: 1500               # the revenue that wins at once
sight: 3                    # rows, and twice as many columns, around a power's units and towns
omens: 10                   # per cent, for each power, each turn

movement:
  across: 40
  down: 80
  diagonal: 90
  pause: 40
  enemy_town: 50
  debark: 120
  forced: 100
  stragglers: 5             # per cent of an army that makes a forced march
  leaderless_army: 60       # per cent of its range
  leaderless_fleet: 90
  attrition: 2              # per cent for each space of snow, storm or ice

terrains:                   # by the map's characters
  ".": {name: plain, look: plain}
  ":": {name: desert, look: desert}
  "f": {name: woods, look: forest, extra: 50}
  "^": {name: mountains, look: mountains, extra: 100}
  ",": {name: coast, look: marsh, water: true}
  "=": {name: strait, look: shallows, water: true, extra: 100, strait: true}
  "~": {name: sea, look: sea, water: true, land: false}

climates:                   # per cent, January to December
  cold: {weather: snow, chances: [80, 60, 20, 0, 0, 0, 0, 0, 0, 0, 20, 60]}
  mild: {weather: snow, chances: [25, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10]}
  hot: {weather: storm, chances: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  inland: {weather: storm, chances: [45, 35, 15, 0, 0, 0, 0, 0, 0, 10, 25, 40]}
  open: {weather: storm, chances: [70, 60, 30, 10, 0, 0, 0, 0, 10, 30, 50, 70]}
  northern: {weather: ice, chances: [70, 60, 10, 0, 0, 0, 0, 0, 0, 0, 10, 40]}

troops:                     # land troops hit with their morale, once for each of their blows
  infantry: {range: 320, price: 6, upkeep: 1, survive: 85, room: 1, emblem: helm}
  cavalry: {range: 420, price: 12, upkeep: 1.6, blows: 2, survive: 85, room: 6, mounted: true, emblem: rider}
  chariots: {range: 420, price: 10, upkeep: 1.5, blows: 2, survive: 80, room: 8, mounted: true, emblem: rider}
  cataphracts: {range: 380, price: 20, upkeep: 2.4, blows: 2, survive: 93, room: 6, mounted: true, emblem: rider}
  elephants: {range: 290, price: 36, upkeep: 4, blows: 6, survive: 90, room: 12, heavy: true, emblem: elephant}
  engines: {range: 250, price: 20, upkeep: 2, survive: 80, room: 4, siege: 15, heavy: true, baggage: true, emblem: catapult}
  quinquereme: {ship: true, range: 600, price: 10, upkeep: 0.8, hit: 45, survive: 50, men: 1, emblem: galley}
  trireme: {ship: true, range: 640, price: 5, upkeep: 0.4, hit: 33, survive: 25, men: 1, emblem: galley}
  transport: {ship: true, range: 500, price: 1, upkeep: 0.1, hit: 6, survive: 0, men: 0, carries: 2, emblem: ship}

training: {share: 14, ceiling: 83}
recruiting:
  troop: infantry
  morale: 35
  purse: 3                  # talents that must be in the treasury for each hundred
  pay: 1                    # and what each hundred is paid
  base: 4                   # hundreds
  per_skill: 2
  bad_weather: 50           # per cent
  players_country: 20

battle:
  fortune: 10               # an army's chance to hit is up to this much better or worse on the day
  bear: 60                  # a unit breaks when it has lost this share of its morale, in per cent of its strength
  hopeless: 2               # the odds against which a standard unit withdraws
  long: 3                   # a battle of more rounds halts the winner
  heavy: 2                  # more rounds than this in a turn spoil training and recruiting
  victory: 5                # morale
  retreat: 5
  best_morale: 95
  worst_morale: 10
  abandon: 50               # per cent that a scout leaves its engines and poor troops
  poor_morale: 40
  poor_lost: 10             # per cent

settlements:
  town: {revenue: 25, walls: 50, manpower: 1, recruits: 150, look: town}
  city: {revenue: 40, walls: 110, manpower: 2, recruits: 200, produces: 40, look: city}
  capital: {revenue: 90, walls: 220, manpower: 3, recruits: 200, produces: 60, look: city}
  great_capital: {revenue: 200, walls: 500, manpower: 8, recruits: 200, produces: 80, look: capital}

siege:
  luck: 20                  # per cent either way
  least: 20                 # per cent of the walls that an army's work must come to, to count
  losses: 3                 # per cent of the walls, in hundreds, that a month of siege costs

economy:
  treasury: 300
  manpower: 100
  morale: 50                # of bought troops
  leader: 60
  skills: [3, 8]
  desertion: 10             # per cent, in a month without full pay

natives:
  regrowth: 5               # per cent of its first strength that an army regains in a month at home
  raid: 15                  # per cent that barbarians set out, in a month without snow
  reach: 500                # km from home

nations:                    # in their order of movement
  rome: {name: Rome, kind: power, colour: "#c62828", navigation: 2, leaders: [Scipio, Paullus, Flaminius, Nero, Varro, Laelius]}
  carthage: {name: Carthage, kind: power, colour: "#7b3fb5", navigation: 3, leaders: [Mago, Hanno, Maharbal, Bomilcar, Gisco, Himilco]}
  macedonia: {name: Macedonia, kind: power, colour: "#1f66d1", navigation: 2, leaders: [Apelles, Leontius, Taurion, Megaleas, Crinon]}
  egypt: {name: Egypt, kind: power, colour: "#e0a800", navigation: 2, leaders: [Scopas, Nicolaus, Echecrates, Phoxidas, Perigenes]}
  parthia: {name: Parthia, kind: power, colour: "#e8681a", navigation: 1, leaders: [Priapatius, Phraates, Artabanus, Surena, Bagasis]}
  persia: {name: Persia, kind: power, colour: "#0d9488", navigation: 1, leaders: [Xenoetas, Theodotus, Hermeias, Ardys, Diognetus]}
  iberians: {name: Iberians, kind: barbarians}
  gauls: {name: Gauls, kind: barbarians}
  illyrians: {name: Illyrians, kind: barbarians}
  scythians: {name: Scythians, kind: barbarians}
  numidians: {name: Numidians, kind: kingdom}
  greeks: {name: Greeks, kind: kingdom}
  anatolians: {name: Anatolians, kind: kingdom}
  nabataeans: {name: Nabataeans, kind: kingdom}
  armenians: {name: Armenians, kind: kingdom}
  medes: {name: Medes, kind: kingdom}
