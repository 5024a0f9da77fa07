# Desert 1, mountain 2, forest 3, arable 4 and a city 5.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada}
    E19: {owner: Bo}
    L9: {owner: Bo}
    P8: {owner: Bo}
    M8: {owner: Bo}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {players: {Bo: {money: 15}}}
