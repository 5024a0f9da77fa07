game: wizards
position:
  regions:
    7: {terrain: caverns}
    8: {terrain: cloud_meadow}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '7,1': {units: {Ada: {BIRDS: 1}}}
    '8,1': {units: {Ada: {WORM: 1}}}
    '2,5': {exits: ['7,1'], units: {Ada: {BIRDS: 2}}}
orders:
  Ada: |
    SHIRE 7,1
    FLYMOVE 1 BIRDS 7,2
    SHIRE 8,1
    TUNNELMOVE 1 WORM 8,2
    SHIRE 2,5
    FLYMOVE 1 BIRDS 7,1
    MOVE 1 BIRDS 7,1
expect:
  position:
    shires:
      '7,1': {units: {Ada: {BIRDS: 2}}}
  refused:
    Ada:
      - {why: Nothing can fly}
      - {why: Nothing can tunnel}
      - {why: another plane}
