game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, allies: [Cy, Di]}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000, iron: 1200}}
    Cy: {city: '6,5', allies: [Ada, Di]}
    Di: {city: '8,5', allies: [Ada, Cy]}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}, Ada: {STORM: 50}, Cy: {STORM: 40}, Di: {STORM: 40}}}
expect:
  position:
    wizards:
      Ada: {stock: {iron: 300}}
      Cy: {stock: {iron: 300}}
      Di: {stock: {iron: 300}}
