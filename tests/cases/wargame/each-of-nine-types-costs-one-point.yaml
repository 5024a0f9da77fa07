# None needs tech to be built.
game: wargame
position:
  stage: build
  players:
    Ada: {money: 10}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 1 infantry, 1 cavalry, 1 artillery, 1 fighter, 1 bomber, 1 air defence, 1 navy, 1 submarine, 1 merchant
expect:
  position: {players: {Ada: {money: 1, units: {infantry: 1, cavalry: 1, artillery: 1, fighters: 1, bombers: 1, air_defence: 1, navy: 1, submarines: 1, merchants: 1}}}}
