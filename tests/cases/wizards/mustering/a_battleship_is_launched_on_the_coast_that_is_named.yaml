game: wizards
position:
  regions:
    2: {terrain: ocean}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 1000, iron: 300}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 40, buildings: [DOC, SHY, BKS]}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    CONSTRUCT "Battleship" "Titanic" 1,3
expect:
  position:
    shires:
      '1,5': {peasants: 0}
    ships:
      1: {name: Titanic, at: '1,3', kind: BAT}
