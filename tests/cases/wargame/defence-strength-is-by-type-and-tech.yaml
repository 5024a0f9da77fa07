# Infantry 2, cavalry 1 and artillery 3: (4 × 2 + 2 × 2 + 3 × 3) × 3 types, in the desert.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {tech: {infantry: 1, cavalry: 2, artillery: 3}}
  areas:
    D19: {owner: Ada, cavalry: 1}
    E19: {owner: Bo, infantry: 4, cavalry: 2, artillery: 1}
    V6: {owner: Bo}
orders:
  Ada: attack D19 E19
expect:
  events: [{type: battle, strengths: [3, 63]}]
