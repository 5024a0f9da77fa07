game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, points: 200}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    RESEARCH Necromancy
    RESEARCH Necromancy
    RESEARCH Spellcraft
    RESEARCH Fire
expect:
  position:
    wizards:
      Ada: {magic: {necromancy: 2}, spellcraft: 9, points: 94}
  refused:
    Ada:
      - {why: both black and druid}
