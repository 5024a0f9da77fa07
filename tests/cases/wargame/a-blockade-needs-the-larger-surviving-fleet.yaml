# Five ships lose 2 and sink 1, which leaves three each.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {navy: 1}, units: {navy: 5}}
    Bo: {tech: {navy: 2}, units: {navy: 4, merchants: 4}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: blockade Bo; end
rolls: [[100, 100]]
expect:
  position: {players: {Ada: {units: {navy: 3}}, Bo: {money: 9, units: {navy: 3}}}}
