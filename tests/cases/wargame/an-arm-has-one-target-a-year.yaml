# The navy has already sailed against Bo.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {navy: 1}, units: {navy: 4}}
    Bo: {}
    Cy: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
    C14: {owner: Cy}
orders:
  Ada: blockade Bo; blockade Cy
expect:
  refused: {Ada: [{why: "one target a year"}]}
