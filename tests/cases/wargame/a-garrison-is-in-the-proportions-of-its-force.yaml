# One falls, and four of twelve stay: two infantry and one of each other type.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1, artillery: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, infantry: 7, cavalry: 3, artillery: 3}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
expect:
  position: {areas: {J8: {infantry: 2, cavalry: 1, artillery: 1}, K8: {infantry: 4, cavalry: 2, artillery: 2}}}
