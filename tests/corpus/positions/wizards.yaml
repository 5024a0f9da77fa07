game: wizards
position:
  wizards:
    Ada:
      city: '1,5'
      points: 40
      stock: {gold: 10000, food: 10000, gems: 200, wood: 900, stone: 900, iron: 400}
      offers: {selling: {wood: {amount: 400, price: 2}}, buying: {gems: {amount: 100, price: 6}}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {peasants: 600, resources: {food: 3, wood: 2}, units: {Ada: {MIL: 80}}}
    '1,4': {owner: Ada, peasants: 400, resources: {food: 3, wood: 4}, units: {Ada: {MIL: 30}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    23: {owner: Ada, kind: warrior, at: '1,5'}
