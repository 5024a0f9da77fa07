game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, morale: 0, enslaved: true, resources: {wood: 2}, units: {Ada: {MIL: 30}}}
expect:
  position:
    wizards:
      Ada: {stock: {wood: 200, gold: 9920, food: 9910}}
