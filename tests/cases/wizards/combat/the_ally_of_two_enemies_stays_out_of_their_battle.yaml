game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, allies: [Bo]}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}, allies: [Ada, Cy]}
    Cy: {city: '6,5', allies: [Bo]}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {MIL: 5}, Bo: {MIL: 5}, Cy: {MIL: 5}}}
  heroes:
    1: {owner: Bo, kind: knight, at: '2,1'}
expect:
  position:
    shires:
      '2,1': {units: {Bo: {MIL: 5}}}
  events:
    - {event: battle, sides: [{player: 1, leadership: 8}, {player: 3, leadership: 8}]}
