# They join whatever is there, and a second area gets none.
game: wargame
position:
  stage: build
  players:
    Ada: {money: 5}
    Bo: {}
  areas:
    J8: {owner: Ada}
    K8: {owner: Ada, infantry: 1}
    V6: {owner: Bo}
orders:
  Ada: build 3 infantry, 2 cavalry; reinforce K8; reinforce J8
expect:
  refused: {Ada: [{why: "one area"}]}
  position: {areas: {K8: {infantry: 4, cavalry: 2}}}
