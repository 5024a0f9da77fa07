game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, peasants: 100, units: {Ada: {MIL: 20}}}
    '1,2': {owner: Ada, peasants: 100, units: {Ada: {STORM: 3}}}
    '1,3': {owner: Ada, peasants: 100, units: {Ada: {MIL: 19}}}
orders:
  Ada: |
    SHIRE 1,1
    ENSLAVE
    SHIRE 1,2
    ENSLAVE
    SHIRE 1,3
    ENSLAVE
expect:
  position:
    shires:
      '1,1': {enslaved: true, morale: 0}
      '1,2': {enslaved: true}
  refused:
    Ada:
      - {why: take 20 offence}
