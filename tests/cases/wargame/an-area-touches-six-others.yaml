# Those of the rows above and below lie half a square to each side.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    N9: {owner: Ada, cavalry: 90}
    V6: {owner: Bo}
orders:
  Ada: attack N9 M8 N9 N8 N9 M9 N9 O9 N9 M10 N9 N10
expect:
  position: {areas: {M8: {owner: Ada}, N8: {owner: Ada}, M9: {owner: Ada}, O9: {owner: Ada}, M10: {owner: Ada}, N10: {owner: Ada}}}
