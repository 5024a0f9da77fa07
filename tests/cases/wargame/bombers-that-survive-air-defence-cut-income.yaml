# Flak downs 2 of 4, and the rest do 2 × 2 damage.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {bombers: 2}, units: {bombers: 4}}
    Bo: {tech: {air_defence: 1}, units: {air_defence: 8}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: bomb Bo
rolls: [[100, 100]]
expect:
  position: {players: {Ada: {units: {bombers: 2}}, Bo: {bombed: 4, units: {air_defence: 6}}}}
