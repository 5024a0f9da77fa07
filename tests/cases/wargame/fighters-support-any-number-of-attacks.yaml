# Both attacks on Bo have all ten.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {fighters: 1, cavalry: 1}, units: {fighters: 10}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Bo}
    L8: {owner: Bo}
    V6: {owner: Bo}
orders:
  Ada: dogfight Bo; attack J8 K8 L8
expect:
  events: [{area: K8, fighters: 10}, {area: L8, fighters: 10}]
