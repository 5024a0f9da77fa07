# Each win costs one. Arable keeps 4 and Berlin keeps 5.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    K8: {owner: Ada, cavalry: 14}
    V6: {owner: Bo}
orders:
  Ada: attack K8 L8 M8
expect:
  position: {areas: {K8: {cavalry: 4}, L8: {owner: Ada, cavalry: 5}, M8: {owner: Ada, cavalry: 3}}}
