# Losses leave four of five, who are spent; the other force still attacks.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 5}
    K8: {owner: Bo, infantry: 2}
    N8: {owner: Ada, cavalry: 9}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8 L8; attack N8 M8
rolls: [[100, 100], [100, 100]]
expect:
  events: [{type: failed, order: attack J8 K8 L8}]
  position: {areas: {K8: {owner: Ada}, L8: null, M8: {owner: Ada}}}
