# 660 beats 330, so a quarter of the force is lost: 8 of each type, and the odd one from the most numerous.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1, artillery: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, infantry: 40, cavalry: 40, artillery: 20}
    K8: {owner: Bo, infantry: 75}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[100, 110]]
expect:
  events: [{type: battle, won: true, attackers_lost: [9, 8, 8], defenders_lost: [75, 0, 0]}]
