# Moscow's 5 and three ships.
game: wargame
position:
  stage: build
  players:
    Ada: {}
    Bo: {tech: {merchants: 4}, units: {merchants: 3}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {players: {Bo: {money: 8}}}
