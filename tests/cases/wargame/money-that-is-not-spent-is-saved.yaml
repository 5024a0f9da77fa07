# Bo's 7 join Moscow's 5, and Ada keeps hers.
game: wargame
position:
  stage: build
  players:
    Ada: {money: 3}
    Bo: {money: 7}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {players: {Ada: {money: 3}, Bo: {money: 12}}}
