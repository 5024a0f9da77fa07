game: wizards
rules:
  events: {plague: {chance: 100}}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 1500, buildings: [INF]}
    '4,5': {units: {Bo: {MIL: 10}}, peasants: 1500}
expect:
  position:
    shires:
      '1,5': {peasants: 1500}
      '4,5': {peasants: 1200}
