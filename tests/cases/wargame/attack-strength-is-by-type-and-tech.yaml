# Infantry 2, cavalry 3 and artillery 1: (4 × 2 + 2 × 3 × 2 + 1 × 3) × 3 types.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 2, artillery: 3}}
    Bo: {}
  areas:
    J8: {owner: Ada, infantry: 4, cavalry: 2, artillery: 1}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  events: [{type: battle, strengths: [69, 4]}]
