# Both have 5.
game: wargame
rules: {turn_limit: 9}
position:
  turn: 9
  acting: Bo
  players:
    Ada: {units: {merchants: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Bo: end
expect:
  winners: [Ada, Bo]
