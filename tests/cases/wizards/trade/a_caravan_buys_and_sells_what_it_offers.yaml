game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 100, food: 10000, gems: 100}, offers: {selling: {wood: {amount: 400, price: 2}}, buying: {gems: {amount: 100, price: 6}}}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    BUY 300 Wood
    SELL 100 Gems
    BUY 5 Iron
expect:
  position:
    wizards:
      Ada: {stock: {wood: 300, gems: 0, gold: 80}}
  refused:
    Ada:
      - {why: is not selling iron}
