# They have no escorts.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {submarines: 1}, units: {submarines: 4}}
    Bo: {units: {merchants: 90}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: torpedo Bo
rolls: [[100, 150]]
expect:
  position: {players: {Ada: {units: {submarines: 4}}, Bo: {units: {merchants: 89}}}}
