game: warlords
preset: vale
position:
  towers: ["2,4"]
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "2,4", armies: [light_infantry]}
orders:
  Ada: |
    attack 2,4 with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 3}]}
      defenders: {fighters: [{strength: 5}]}
