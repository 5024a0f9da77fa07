game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {necromancy: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, units: {Ada: {MIL: 1}}, place: {kind: graveyard}}
orders:
  Ada: |
    CAST RSK 10
expect:
  refused:
    Ada:
      - {why: graveyard}
