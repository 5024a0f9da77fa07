game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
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
      Ada: {stacks: {1: {at: "0,2"}}}
