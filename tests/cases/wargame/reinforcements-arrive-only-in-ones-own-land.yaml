# Moscow is Bo's.
game: wargame
position:
  stage: build
  players:
    Ada: {units: {cavalry: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    K8: {owner: Ada, infantry: 1}
    V6: {owner: Bo}
orders:
  Ada: reinforce Moscow
expect:
  refused: {Ada: [{why: "not yours"}]}
