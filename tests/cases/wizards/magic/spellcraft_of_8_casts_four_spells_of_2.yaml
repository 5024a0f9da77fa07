game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {construct: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    CAST FSW
    CAST FSW
    CAST FSW
    CAST FSW
    CAST FSW
expect:
  position:
    wizards:
      Ada: {artifacts: {MSW: 4}, stock: {gems: 340}}
  refused:
    Ada:
      - {why: you have 0 left}
