game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1, artillery: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, infantry: 30}
    K8: {owner: Bo, infantry: 30, cavalry: 5, artillery: 5}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[100, 100]]
expect:
  events: [{type: battle, won: false, defenders_lost: [4, 3, 3]}]
