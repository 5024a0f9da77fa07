# A go cannot be run backwards.
game: wargame
position:
  stage: land
  players:
    Ada: {tech: {navy: 1}, units: {navy: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: blockade Bo
expect:
  refused: {Ada: [{why: "over for this year"}]}
