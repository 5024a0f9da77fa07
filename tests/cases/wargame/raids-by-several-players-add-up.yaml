# Bo was already bombed for 1.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {bombers: 1}, units: {bombers: 2}}
    Bo: {bombed: 1}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: bomb Bo
expect:
  position: {players: {Bo: {bombed: 3}}}
