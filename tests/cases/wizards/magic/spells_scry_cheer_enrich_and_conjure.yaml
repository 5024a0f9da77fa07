game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {sorcery: 1, will: 1, earth: 1, construct: 2}, spellcraft: 10, artifacts: {SRO: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}, peasants: 100, resources: {stone: 2}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    CAST Scry 4,5
    CAST Calm 1,5
    CAST Bounty 1,5
    CAST Alchemy
expect:
  position:
    wizards:
      Ada: {scried: ['4,5'], stock: {stone: 400, mithril: 10}}
    shires:
      '1,5': {morale: 3.0}
