# 12 × 50% equals 4 × 150%.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 4}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[50, 150]]
expect:
  position: {areas: {J8: {owner: Ada, cavalry: 0}, K8: null}}
