game: warlords
preset: vale
position:
  turn: 4
  players:
    Ada:
      empire: elvallie
      gold: 400
      stacks:
        1: {at: "4,3", armies: [{kind: hero, name: Aldric, strength: 5}, elven_archers]}
        2: {at: "6,3", armies: [2 cavalry, 2 light_infantry]}
        3: {at: "2,3", armies: [2 elven_archers, pegasi]}
    Bo:
      empire: sirians
