game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}, magic: {sorcery: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Bo: {MIL: 39}}}
  heroes:
    3: {owner: Ada, kind: mage, at: '2,1', army: {STORM: 30}}
    4: {owner: Ada, kind: mage, at: '3,1', army: {STORM: 30}}
    5: {owner: Bo, kind: warrior, at: '3,1'}
orders:
  Ada: |
    SHIRE 2,1
    SPELL 3 "Magic Missile" 40 1
    SHIRE 3,1
    SPELL 4 "Magic Missile" 50 1
expect:
  position:
    wizards:
      Ada: {stock: {gems: 90}}
  events:
    - {event: battle, at: '2,1', spells: []}
