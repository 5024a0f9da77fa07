game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [{kind: hero, items: [firesword]}]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [light_infantry]}
orders:
  Ada: |
    attack 3,3 with 1
rolls: [[1, 10], [1, 10]]
expect:
  position:
    items: {"3,3": [firesword]}
