# Building needs no tech order first.
game: wargame
position:
  stage: tech
  players:
    Ada: {money: 2, tech: {infantry: 6, cavalry: 6, artillery: 6, fighters: 6, bombers: 6, air_defence: 6, navy: 6, submarines: 6, merchants: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 2 navy
expect:
  position: {players: {Ada: {units: {navy: 2}}}}
