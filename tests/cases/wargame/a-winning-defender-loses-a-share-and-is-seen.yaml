# 40 beats 30, so Bo loses three eighths of ten, rounded down. Ada now knows the rest.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 10}
    K8: {owner: Bo, infantry: 10}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8
rolls: [[100, 100]]
expect:
  position: {areas: {J8: {cavalry: 0}, K8: {owner: Bo, infantry: 7}}, players: {Ada: {sightings: {K8: {infantry: 7}}}}}
