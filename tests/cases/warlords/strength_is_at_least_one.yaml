game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,4", armies: [{kind: light_infantry, strength: 2}]}
    Bo:
      empire: orcs_of_kor
      stacks:
        1: {at: "2,5", armies: [wolf_riders]}
orders:
  Ada: |
    attack 2,5 with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 1}]}
      defenders: {fighters: [{strength: 6}]}
