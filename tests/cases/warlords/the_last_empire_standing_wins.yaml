game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "21,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Marthos with 1
expect:
  winners: [Ada]
  ending: conquest
