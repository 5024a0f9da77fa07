game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, STORM: 20}, Bo: {MIL: 1}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: knight, at: '1,5'}
expect:
  events:
    - {event: battle, sides: [{player: 1, leadership: 18}, {player: 2, leadership: 0}]}
