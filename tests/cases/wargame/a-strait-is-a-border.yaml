# London faces France across the Channel.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    E8: {owner: Ada, cavalry: 9}
    V6: {owner: Bo}
orders:
  Ada: attack London G9
expect:
  position: {areas: {G9: {owner: Ada}}}
