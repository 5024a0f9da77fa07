# Berlin is neutral.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Ada, infantry: 2}
    M8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: move J8 to M8
expect:
  refused: {Ada: [{why: "No chain of your own areas"}]}
