# Any of the nine types will do.
game: wargame
position:
  stage: tech
  players:
    Ada: {tech: {air_defence: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: tech air defence
expect:
  position: {players: {Ada: {tech: {air_defence: 3}}}}
