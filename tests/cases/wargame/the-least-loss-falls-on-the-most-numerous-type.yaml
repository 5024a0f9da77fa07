# The force's share rounds down to nothing.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 6, cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, infantry: 1, cavalry: 3}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  events: [{type: battle, won: true, attackers_lost: [0, 1, 0]}]
