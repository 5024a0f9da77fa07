game: warlords
preset: vale
rules:
  searching: {sage_gold: 400}
position:
  explored: [old_barrow]
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: hermitage, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Hermitage with 1 about Firesword
    search Hermitage with 1
expect:
  refused:
    Ada:
      - {why: "already searched"}
  position:
    players:
      Ada: {gold: 400}
    lore: {grey_crypt: {artifact: firesword}}
