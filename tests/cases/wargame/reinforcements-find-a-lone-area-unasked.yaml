# There is no choice to make.
game: wargame
position:
  stage: build
  players:
    Ada: {units: {cavalry: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: end
expect:
  position: {areas: {J8: {cavalry: 2}}}
