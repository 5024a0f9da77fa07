game: wizards
position:
  regions:
    9: {terrain: caverns}
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {place: {kind: cave, monsters: 2}}
  heroes:
    2: {owner: Ada, kind: thief, at: '1,1', attributes: {offence: 10, defence: 10}, army: {STORM: 5}}
orders:
  Ada: |
    SHIRE 1,1
    EXPLORE 2 BOLD
    MOVE 2 HERO 1,2
expect:
  position:
    shires:
      '1,1': {place: {conquered: true, monsters: 0}, exits: ['9,1']}
  events:
    - {event: battle, at: '1,1'}
    - {cause: exploring, goods: {gold: 400, iron: 150}}
  refused:
    Ada:
      - {why: already explored}
