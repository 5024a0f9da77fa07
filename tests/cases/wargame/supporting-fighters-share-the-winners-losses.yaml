# 80 beats 40, so a quarter of each type is lost, rounded down.
game: wargame
position:
  stage: strike
  struck: {fighters: Bo}
  players:
    Ada: {tech: {fighters: 1, cavalry: 1}, units: {fighters: 10}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 10}
    K8: {owner: Bo, infantry: 10}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[100, 100]]
expect:
  position: {players: {Ada: {units: {fighters: 8}}}, areas: {J8: {cavalry: 4}, K8: {owner: Ada, cavalry: 4}}}
