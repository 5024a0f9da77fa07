game: warlords
preset: vale
position:
  lore: {old_barrow: {monster: troll, allies: [wizards, wizards]}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: old_barrow, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search with Aldric
rolls: [[10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: hero}, {kind: wizards}, {kind: wizards}]}}}
