game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 999, stone: 999}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 99, buildings: [BKS]}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,5': {owner: Ada, peasants: 99, buildings: [TOW, MAR], units: {Ada: {MIL: 1}}}
orders:
  Ada: |
    SHIRE 2,5
    BUILD Bank STN 5
    BUILD Docks WOD 5
    SHIRE 1,5
    BUILD Labyrinth STN 5
    BUILD BKS STN 5
expect:
  refused:
    Ada:
      - {why: only in your city}
      - {why: exit to the ocean}
      - {why: not built by this race}
      - {why: already stands}
