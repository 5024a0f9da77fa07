game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [{kind: hero, strength: 3, items: [staff_of_might]}, light_infantry]}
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
      attackers: {fighters: [{strength: 3}, {strength: 6}]}
