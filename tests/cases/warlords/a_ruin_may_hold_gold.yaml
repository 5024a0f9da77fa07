game: warlords
preset: vale
position:
  lore: {old_barrow: {monster: troll, gold: 250}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: old_barrow, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search with 1
rolls: [[10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {gold: 250}
