# A quarter of 8 × 2 sinks 4, and a quarter of 10 × 1 × 120% sinks 3.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {submarines: 2}, units: {submarines: 8}}
    Bo: {tech: {merchants: 1}, units: {merchants: 10}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: torpedo Bo
rolls: [[100, 120]]
expect:
  position: {players: {Ada: {units: {submarines: 5}}, Bo: {units: {merchants: 6}}}}
