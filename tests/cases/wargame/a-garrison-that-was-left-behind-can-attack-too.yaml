# Attacks go on for as long as they succeed, with any force.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 6}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8; attack J8 I8
expect:
  position: {acting: Ada, areas: {K8: {owner: Ada, cavalry: 1}, I8: {owner: Ada, cavalry: 1}, J8: {cavalry: 2}}}
