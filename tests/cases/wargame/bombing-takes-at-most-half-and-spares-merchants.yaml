# Of 10 from land, 5 are left, and ten merchants still earn 10.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {bombers: 6}, units: {bombers: 9}}
    Bo: {units: {merchants: 10}}
  areas:
    J8: {owner: Ada}
    S9: {owner: Bo}
    V6: {owner: Bo}
orders:
  Ada: bomb Bo; end
expect:
  position: {players: {Bo: {money: 15, bombed: 0}}}
