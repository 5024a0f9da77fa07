# What lies between stays where it is.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Ada, infantry: 2}
    L8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: move J8 to L8
expect:
  position: {areas: {J8: {cavalry: 0}, K8: {infantry: 2}, L8: {cavalry: 9}}}
