# The point is kept for another type.
game: wargame
position:
  stage: tech
  players:
    Ada: {tech: {navy: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: tech navy
expect:
  refused: {Ada: [{why: "already 6"}]}
  position: {stage: tech}
