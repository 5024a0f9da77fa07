game: wizards
position:
  regions:
    3: {terrain: plains}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {sorcery: 3}, memory: {'3,3': {peasants: 5}}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    3: {owner: Ada, kind: warrior, at: '1,5', army: {MIL: 20}}
orders:
  Ada: |
    CAST Teleport 3 3,4
    CAST Teleport 3 3,3
expect:
  position:
    wizards:
      Ada: {stock: {gems: 380}}
    heroes:
      3: {at: '3,3', army: {MIL: 20}}
  refused:
    Ada:
      - {why: that you have seen}
