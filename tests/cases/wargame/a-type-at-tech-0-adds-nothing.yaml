# The artillery neither fights nor makes a third type: (2 + 3) × 2.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, infantry: 1, cavalry: 1, artillery: 9}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  events: [{type: battle, strengths: [10, 4]}]
