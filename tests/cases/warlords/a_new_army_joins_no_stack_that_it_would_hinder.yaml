game: warlords
preset: vale
rules:
  heroes: {offer: 0}
position:
  turn: 2
  acting: Bo
  cities:
    khamar: {owner: Ada, job: {kind: dwarves, left: 1}}
    elvallie: {owner: Ada, job: {kind: heavy_infantry, left: 1}}
    loremark: {owner: Ada, job: {kind: elven_archers, left: 1}}
  players:
    Ada:
      empire: grey_dwarves
      stacks:
        1: {at: khamar, armies: [dragons]}
        2: {at: elvallie, armies: [cavalry]}
        3: {at: loremark, armies: [elven_archers]}
    Bo: {empire: sirians}
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada:
        stacks:
          1: {armies: [{kind: dragons}]}
          2: {armies: [{kind: cavalry}]}
          3: {armies: [{kind: elven_archers}, {kind: elven_archers}]}
          4: {armies: [{kind: dwarves}]}
          5: {armies: [{kind: heavy_infantry}]}
