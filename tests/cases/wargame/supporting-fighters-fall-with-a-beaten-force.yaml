# They are part of it.
game: wargame
position:
  stage: strike
  struck: {fighters: Bo}
  players:
    Ada: {tech: {fighters: 1, cavalry: 1}, units: {fighters: 10}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 1}
    K8: {owner: Bo, infantry: 50}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[100, 100]]
expect:
  position: {players: {Ada: {units: {fighters: 0}}}}
