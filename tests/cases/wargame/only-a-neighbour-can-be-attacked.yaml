# Berlin is two steps away.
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
  Ada: attack J8 L8
expect:
  refused: {Ada: [{why: "does not border J8"}]}
