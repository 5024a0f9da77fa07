# It would only throw itself away.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  refused: {Ada: [{why: "tech 0"}]}
