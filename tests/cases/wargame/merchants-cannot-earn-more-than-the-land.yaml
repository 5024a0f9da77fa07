# Twenty ships earn only Moscow's 5 again.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {units: {merchants: 20}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {players: {Bo: {money: 10}}}
