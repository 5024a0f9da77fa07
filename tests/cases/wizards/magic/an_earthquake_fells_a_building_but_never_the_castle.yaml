game: wizards
rules:
  spells: {EQU: {power: 100}}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {earth: 3}, artifacts: {SRO: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}, buildings: [WAL]}
    '4,1': {units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    CAST Earthquake 4,5
expect:
  position:
    shires:
      '4,5': {buildings: [CA1, TOW]}
