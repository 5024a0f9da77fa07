game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 0, MIAXE: 80}}}
    '4,5': {units: {Bo: {MIL: 10}}}
expect:
  events:
    - {to: [1], cause: upkeep, goods: {gold: -400, food: -160}}
