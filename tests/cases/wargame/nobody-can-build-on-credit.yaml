# Nothing of the order is bought.
game: wargame
position:
  stage: build
  players:
    Ada: {money: 3}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 2 cavalry, 2 navy
expect:
  refused: {Ada: [{why: "costs 4, and you have 3"}]}
  position: {players: {Ada: {money: 3}}}
