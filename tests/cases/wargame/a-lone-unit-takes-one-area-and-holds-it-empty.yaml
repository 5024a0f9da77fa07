# The win costs the only unit, and both areas stay Ada's.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 1}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8; attack K8 L8
expect:
  refused: {Ada: [{why: no units in K8}]}
  position: {areas: {J8: {owner: Ada, cavalry: 0}, K8: {owner: Ada, cavalry: 0}, L8: null}}
