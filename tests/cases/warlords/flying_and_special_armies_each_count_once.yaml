game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [2 pegasi, {kind: undead, strength: 5, count: 2}]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [light_infantry]}
orders:
  Ada: |
    attack 3,3 with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 6}, {strength: 6}, {strength: 7}, {strength: 7}]}
