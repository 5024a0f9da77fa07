# The end that follows is harmless.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Bo}
orders:
  Ada: attack J8 K8; end
expect:
  ending: conquest
  winners: [Ada]
