game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  cities:
    elvallie: {owner: Ada, job: {kind: elven_archers, left: 1}, raised: {elven_archers: 11, pegasi: 1}}
    loremark: {owner: Ada, job: {kind: pegasi, left: 1, to: elvallie}, raised: {elven_archers: 4}}
  players:
    Ada: {empire: elvallie}
    Bo: {empire: sirians}
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada:
        stacks: {1: {armies: [{kind: elven_archers, regiment: Elvallie 12th}]}}
        convoys: [{army: {kind: pegasi, regiment: Loremark 1st}}]
    cities:
      elvallie: {raised: {elven_archers: 12, pegasi: 1}}
      loremark: {raised: {elven_archers: 4, pegasi: 1}}
