# The order of typing does not matter.
game: wargame
position:
  stage: tech
  players:
    Ada: {money: 2}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: build 2 navy; tech navy
expect:
  accepted: {Ada: [tech navy, build 2 navy]}
