# Five infantry defend with 10 × 3.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 1}
    J9: {owner: Bo, infantry: 5}
    V6: {owner: Bo}
orders:
  Ada: attack J8 J9
expect:
  events: [{type: battle, strengths: [3, 30]}]
