# Bo gets Moscow's 5 alone, keeps his merchants, and is then free.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {navy: 1}, units: {navy: 1}}
    Bo: {units: {merchants: 4}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: blockade Bo; end
expect:
  position: {players: {Bo: {money: 5, blockaded: false, units: {merchants: 4}}}}
