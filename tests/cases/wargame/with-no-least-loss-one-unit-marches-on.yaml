# Its share of each loss rounds down to nothing.
game: wargame
rules: {combat: {least_loss: 0}}
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 1}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8 L8 M8
expect:
  position: {areas: {M8: {owner: Ada, cavalry: 1}}}
