# They join instead of changing places.
game: wargame
rules: {merge_forces: true}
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
  Ada: move J8 to K8
expect:
  position: {areas: {J8: {infantry: 0}, K8: {cavalry: 9, infantry: 2}}}
