game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [{kind: hero, name: Aldric, items: [icesword]}]}
        2: {at: "3,3", armies: [{kind: hero, name: Brida}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    drop Icesword
    take Icesword with Brida
    move Brida to 2,3
    take Icesword with Brida
expect:
  refused:
    Ada:
      - {why: "does not lie"}
  position:
    players:
      Ada: {stacks: {1: {armies: [{items: []}]}, 2: {armies: [{items: [icesword]}]}}}
