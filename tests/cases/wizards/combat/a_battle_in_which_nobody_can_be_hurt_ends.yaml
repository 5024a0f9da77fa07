game: wizards
rules:
  units: {MIL: {offence: 0}}
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {MIL: 5}, Bo: {MIL: 5}}}
expect:
  position:
    shires:
      '2,1': {units: {Ada: {MIL: 5}, Bo: {MIL: 5}}}
  events:
    - {event: battle}
