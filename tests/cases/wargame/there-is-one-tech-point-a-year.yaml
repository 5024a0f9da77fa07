# The second is refused.
game: wargame
position:
  stage: tech
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: tech navy; tech cavalry
expect:
  refused: {Ada: [{why: "one tech point a year"}]}
  position: {players: {Ada: {tech: {navy: 1, cavalry: 0}}}}
