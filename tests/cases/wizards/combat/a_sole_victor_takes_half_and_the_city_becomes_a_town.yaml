game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000, iron: 1200}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}, buildings: [BKS, UNI]}
    '4,1': {units: {Ada: {STORM: 99}}}
    '4,2': {owner: Bo, units: {Bo: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 4,1
    ATTACK 99 STORM 4,5
expect:
  position:
    wizards:
      Ada: {stock: {iron: 600}}
      Bo: {vanquished: 1}
    shires:
      '4,5': {owner: Ada, buildings: [TOW, BKS]}
      '4,2': {owner: null, units: {}}
  winners: [Ada]
