# It has no strength.
game: wargame
position:
  stage: build
  players:
    Ada: {units: {bombers: 4}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: bomb Bo
expect:
  refused: {Ada: [{why: "tech 0"}]}
