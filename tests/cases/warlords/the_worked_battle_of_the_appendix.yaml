game: warlords
preset: vale
position:
  cities: {kor: {defence: 5}}
  players:
    Ada:
      empire: grey_dwarves
      stacks:
        1: {at: "21,7", armies: [{kind: dwarves, strength: 4, count: 2}, {kind: griffins, strength: 6}, {kind: dragons, strength: 8}]}
    Bo:
      empire: orcs_of_kor
      stacks:
        1: {at: kor, armies: [{kind: hero, name: Roger Orcfinger, strength: 6, items: [spear_of_ank]}, {kind: wolf_riders, strength: 6}, light_infantry]}
orders:
  Ada: |
    attack Kor with 1
rolls: [[1, 10], [1, 1], [1, 10], [10, 10], [1, 10], [10, 1], [10, 1], [10, 10], [10, 1], [1, 10], [10, 1], [1, 10], [1, 10], [1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [10, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 10], [1, 1], [1, 1], [1, 10]]
expect:
  position:
    players:
      Ada: {stacks: null}
      Bo: {stacks: {1: {armies: [{name: Roger Orcfinger}]}}}
    cities: {kor: {owner: Bo, defence: 5}}
  events:
    - event: fought
      attackers: {fighters: [{strength: 6}, {strength: 6}, {strength: 8}, {strength: 9}]}
      defenders: {fighters: [{strength: 5}, {strength: 8}, {strength: 9}]}
      won: false
      duels:
        - [0, 0, false, [[1, 10], [1, 1], [1, 10]]]
        - [1, 0, true, [[10, 10], [1, 10], [10, 1], [10, 1]]]
        - [1, 1, false, [[10, 10], [10, 1], [1, 10]]]
        - [2, 1, true, [[10, 1]]]
        - [2, 2, false, [[1, 10], [1, 10]]]
        - [3, 2, false, [[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [10, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 10], [1, 1], [1, 1], [1, 10]]]
