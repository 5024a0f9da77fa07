# They flew against Cy, so the attack on Bo is made without them.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {fighters: 1, cavalry: 1}, units: {fighters: 10}}
    Bo: {}
    Cy: {}
  areas:
    J8: {owner: Ada, cavalry: 1}
    K8: {owner: Bo}
    V6: {owner: Bo}
    C14: {owner: Cy}
orders:
  Ada: dogfight Cy; attack J8 K8
expect:
  events: [{type: battle, strengths: [3, 0]}]
