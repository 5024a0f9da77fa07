game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  cities:
    loremark: {owner: Ada}
    elvallie: {owner: Ada, job: {kind: elven_archers, left: 1, to: loremark}}
  players:
    Ada:
      empire: elvallie
      convoys: [{army: pegasi, origin: elvallie, to: loremark, left: 1}]
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {convoys: [{army: {kind: elven_archers}, left: 2}], stacks: {1: {at: "7,4", armies: [{kind: pegasi}]}}}
