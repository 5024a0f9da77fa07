game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    TOURNAMENT 999
    TOURNAMENT 4000
expect:
  position:
    wizards:
      Ada: {offers: {heroes: [{at: '1,5'}]}}
  events:
    - {event: tourney, player: 1, purse: 4000, at: '1,5'}
  refused:
    Ada:
      - {why: 'less than 1,000'}
