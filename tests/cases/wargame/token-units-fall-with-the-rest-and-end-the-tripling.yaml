# 555 beats 120, which costs 6 of 62. The next attack has cavalry alone: 52 × 3.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1, artillery: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, infantry: 1, cavalry: 60, artillery: 1}
    K8: {owner: Bo, infantry: 30}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8 L8
rolls: [[100, 100], [100, 100]]
expect:
  events: [{type: battle, attackers_lost: [1, 4, 1]}, {type: battle, strengths: [156, 5]}]
