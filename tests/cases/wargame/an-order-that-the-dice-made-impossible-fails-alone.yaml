# Losses leave one to advance where three were planned, and it falls at L8. The other force still attacks.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 8}
    K8: {owner: Bo, infantry: 4}
    N8: {owner: Ada, cavalry: 9}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8 L8 L9; attack N8 M8
rolls: [[100, 145], [150, 50], [150, 50]]
expect:
  events: [{type: failed, order: attack J8 K8 L8 L9}]
  position: {areas: {L8: {owner: Ada}, L9: null, M8: {owner: Ada}}}
