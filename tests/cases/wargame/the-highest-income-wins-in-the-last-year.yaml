# Ada's 4 from land and 2 from merchants beat Moscow's 5.
game: wargame
rules: {turn_limit: 9}
position:
  turn: 9
  acting: Bo
  players:
    Ada: {units: {merchants: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Bo: end
expect:
  ending: turn_limit
  winners: [Ada]
