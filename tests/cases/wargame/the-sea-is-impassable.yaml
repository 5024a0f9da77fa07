# K7 is the Baltic.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 5}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K7
expect:
  refused: {Ada: [{why: "K7 is sea"}]}
