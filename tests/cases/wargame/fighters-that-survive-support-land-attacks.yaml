# Three of four are left: (1 × 3 + 1 × 2 + 3 × 5 × 2) × 2 types.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {fighters: 2, cavalry: 1, infantry: 1}, units: {fighters: 4}}
    Bo: {tech: {fighters: 1}, units: {fighters: 4}}
  areas:
    J8: {owner: Ada, cavalry: 1, infantry: 1}
    K8: {owner: Bo}
    V6: {owner: Bo}
orders:
  Ada: dogfight Bo; attack J8 K8
rolls: [[100, 100], [100, 100]]
expect:
  events: [{type: battle, fighters: 3, strengths: [70, 0]}]
  position: {players: {Bo: {units: {fighters: 2}}}}
