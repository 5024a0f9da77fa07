game: warlords
preset: vale
position:
  explored: [hermitage]
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: hermitage, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Hermitage with 1 about Old Barrow
expect:
  position:
    players:
      Ada: {gold: 0}
  events:
    - {event: learned, ruin: old_barrow}
