# The rest of the chain and the next order are never tried.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 1}
    N8: {owner: Ada, cavalry: 9}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8; attack N8 M8
rolls: [[100, 100]]
expect:
  position: {acting: Bo, areas: {K8: null, M8: null, N8: {cavalry: 9}}}
  events: [{type: failed, order: attack N8 M8}]
