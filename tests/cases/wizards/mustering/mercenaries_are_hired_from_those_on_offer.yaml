game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, offers: {mercenaries: {ORWOL: 25}}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    HIRE 20 "Orc Wolf Riders"
    HIRE 5 Ogres
expect:
  position:
    shires:
      '1,5': {units: {Ada: {ORWOL: 20}}}
  refused:
    Ada:
      - {why: are for hire}
