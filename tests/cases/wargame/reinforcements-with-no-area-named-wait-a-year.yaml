# Nothing is lost.
game: wargame
position:
  stage: build
  players:
    Ada: {units: {cavalry: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    K8: {owner: Ada, infantry: 1}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {players: {Ada: {units: {cavalry: 2}}}}
