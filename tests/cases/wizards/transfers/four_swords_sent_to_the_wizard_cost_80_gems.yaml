game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    12: {owner: Ada, kind: warrior, at: '2,1', artifacts: {SOF: 4}}
orders:
  Ada: |
    SHIRE 2,1
    TRANSFER ARTIFACT 12 4 "Sword of Flame" 0
expect:
  position:
    wizards:
      Ada: {stock: {gems: 20}, artifacts: {SOF: 4}}
