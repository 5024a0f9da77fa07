# No dice are rolled, and no tech is needed.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Ada, infantry: 2}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  position: {areas: {J8: {infantry: 2, cavalry: 0}, K8: {cavalry: 9, infantry: 0}}}
