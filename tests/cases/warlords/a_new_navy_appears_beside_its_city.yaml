game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  cities: {enmouth: {owner: Ada, job: {kind: navy, left: 1}}}
  players:
    Ada:
      empire: selentines
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "0,9", armies: [{kind: navy, strength: 6}]}}}
