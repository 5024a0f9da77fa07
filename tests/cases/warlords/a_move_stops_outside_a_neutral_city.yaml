game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move 1 to Loremark
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "6,3", goal: null}}}
    cities: {loremark: {owner: null}}
