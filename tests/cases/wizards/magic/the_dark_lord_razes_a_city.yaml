game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 5000}, magic: {dark: 3, necromancy: 3, summoning: 2}, spellcraft: 10}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, units: {Ada: {MIL: 1}}, place: {kind: graveyard, conquered: true}}
orders:
  Ada: |
    CAST "Dark Lord" 4,5
expect:
  position:
    shires:
      '4,5': {owner: null, buildings: [TOW]}
  events:
    - {event: vanquished, player: 2, how: monsters}
