game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 500}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 100, morale: 1, resources: {wood: 2}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    RECRUIT 5 MIL
    BUILD Paths WOD 50
expect:
  position:
    wizards:
      Ada: {stock: {wood: 500, gold: 9980}}
  refused:
    Ada:
      - {why: rebellion}
      - {why: rebellion}
