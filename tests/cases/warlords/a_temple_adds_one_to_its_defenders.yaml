game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,3", armies: [light_infantry]}
    Bo:
      empire: sirians
      stacks:
        1: {at: dawn_temple, armies: [light_infantry]}
orders:
  Ada: |
    attack Dawn Temple with 1
expect:
  events:
    - event: fought
      attackers: {fighters: [{strength: 3}]}
      defenders: {fighters: [{strength: 4}]}
