game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {fire: 3, construct: 2}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    CAST SFE 1
    CAST "Sword of Flame"
expect:
  position:
    wizards:
      Ada: {artifacts: {SOF: 1}}
  refused:
    Ada:
      - {why: needs Spirit Lava}
