# A navy and submarines can hit two merchant fleets in a year.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {navy: 1, submarines: 1}, units: {navy: 1, submarines: 4}}
    Bo: {}
    Cy: {units: {merchants: 3}}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
    C14: {owner: Cy}
orders:
  Ada: blockade Bo; torpedo Cy
rolls: [[100, 100], [100, 100]]
expect:
  position: {players: {Bo: {blockaded: true}, Cy: {units: {merchants: 2}}}}
