# A go cannot be run backwards.
game: wargame
position:
  stage: strike
  players:
    Ada: {money: 2}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 2 navy
expect:
  refused: {Ada: [{why: "Building is over"}]}
