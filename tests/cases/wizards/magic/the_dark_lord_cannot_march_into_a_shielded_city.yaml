game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000, gems: 99}, magic: {sorcery: 1, construct: 1}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}, buildings: [AMW]}
    '4,1': {units: {Ada: {DLORD: 1}}}
orders:
  Ada: |
    SHIRE 4,1
    ATTACK 1 DLORD 4,5
  Bo: |
    CAST AMW
expect:
  position:
    wizards:
      Bo: {vanquished: null}
    shires:
      '4,5': {units: {Bo: {MIL: 10}}}
