game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 1}}}
  heroes:
    1: {owner: Ada, kind: spy, at: '4,5', attributes: {stealth: 0, offence: 99, defence: 99}}
expect:
  position:
    wizards:
      Bo: {vanquished: null}
  events:
    - {event: battle}
