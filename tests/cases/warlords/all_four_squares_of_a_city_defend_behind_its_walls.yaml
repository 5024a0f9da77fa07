game: warlords
preset: vale
position:
  cities: {loremark: {owner: Bo, defence: 9}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [light_infantry]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "7,4", armies: [light_infantry]}
        2: {at: "8,5", armies: [heavy_infantry]}
orders:
  Ada: |
    attack 7,4 with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 3}]}
      defenders: {fighters: [{strength: 6}, {strength: 8}]}
