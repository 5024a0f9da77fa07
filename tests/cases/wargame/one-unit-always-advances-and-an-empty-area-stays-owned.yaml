# One falls, and the other leaves nothing for a garrison.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 2}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  position: {areas: {J8: {owner: Ada, cavalry: 0}, K8: {owner: Ada, cavalry: 1}}}
