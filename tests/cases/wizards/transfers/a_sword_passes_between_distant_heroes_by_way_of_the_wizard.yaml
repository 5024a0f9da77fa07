game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '5,3', artifacts: {MSW: 1}}
    2: {owner: Ada, kind: warrior, at: '6,4'}
orders:
  Ada: |
    Shire 5,3
    Transfer ARTIFACT 1 1 MSW 0
    Shire 6,4
    Transfer ARTIFACT 0 1 MSW 2
expect:
  position:
    wizards:
      Ada: {stock: {gems: 60}}
    heroes:
      1: {artifacts: {}}
      2: {artifacts: {MSW: 1}}
