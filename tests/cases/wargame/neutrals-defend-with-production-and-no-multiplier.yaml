# Berlin has 5, and a forest 3.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 1}}
    Bo: {}
  areas:
    K8: {owner: Ada, cavalry: 30}
    V6: {owner: Bo}
orders:
  Ada: attack K8 L8; attack K8 K9
rolls: [[100, 100], [100, 100]]
expect:
  events: [{area: L8, strengths: [90, 5]}, {area: K9, strengths: [12, 3]}]
