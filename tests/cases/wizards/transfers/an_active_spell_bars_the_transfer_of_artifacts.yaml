game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    1: {owner: Ada, kind: warrior, at: '1,5', artifacts: {MSW: 1}, spells: [FMO]}
orders:
  Ada: |
    Shire 1,5
    Transfer ARTIFACT 1 1 MSW 0
expect:
  refused:
    Ada:
      - {why: CANCEL it first}
