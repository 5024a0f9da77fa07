game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      gold: 310
      offer: {name: Brida, city: elvallie, price: 300, allies: [dragons]}
    Bo:
      empire: sirians
orders:
  Ada: |
    hire hero
    name Brida as Roger Orcfinger
expect:
  position:
    players:
      Ada: {gold: 10, offer: null, stacks: {1: {armies: [{name: Roger Orcfinger}, {kind: dragons}]}}}
