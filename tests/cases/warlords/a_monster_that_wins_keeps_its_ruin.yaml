game: warlords
preset: vale
position:
  lore: {old_barrow: {monster: troll, gold: 250}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: old_barrow, armies: [{kind: hero, name: Aldric, strength: 5}, cavalry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search with 1
rolls: [[1, 10], [1, 10]]
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: cavalry}]}}}
    explored: []
    lore: {old_barrow: {gold: 250}}
