# So it cannot be forgotten.
game: wargame
position:
  stage: tech
  players:
    Ada: {money: 2}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 2 navy
expect:
  refused: {Ada: [{why: "tech point first"}]}
