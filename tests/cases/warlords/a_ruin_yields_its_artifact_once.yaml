game: warlords
preset: vale
position:
  lore: {old_barrow: {monster: troll, artifact: darksword}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,3", armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Old Barrow with Aldric
rolls: [[10, 1], [10, 1]]
expect:
  position:
    players:
      Ada: {stacks: {1: {armies: [{items: [darksword], points: 0}]}}}
    explored: [old_barrow]
    lore: null
