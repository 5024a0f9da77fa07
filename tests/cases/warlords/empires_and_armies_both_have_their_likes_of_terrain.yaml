game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "1,0", armies: [elven_archers]}
    Bo:
      empire: grey_dwarves
      stacks:
        1: {at: "2,0", armies: [dwarves]}
orders:
  Ada: |
    attack 2,0 with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 6}]}
      defenders: {fighters: [{strength: 3}]}
