game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, allies: [Bo]}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000, wood: 99}, allies: [Ada]}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '2,1': {units: {Ada: {HEMIL: 40}, Bo: {MIL: 1}}}
  heroes:
    23: {owner: Ada, kind: warrior, at: '2,1'}
  ships:
    10: {owner: Ada, kind: TRA, at: '2,1', units: {Ada: {MIL: 3}}}
orders:
  Ada: |
    SHIRE 2,1
    GIVE 34 "High Elf Militia" 2
    GIVE 23 HERO 2
    GIVE 10 SHIP 2
    SHIRE 1,5
    GIVE 1 MIL 2
expect:
  position:
    shires:
      '2,1': {units: {Ada: {HEMIL: 6}, Bo: {HEMIL: 34}}}
    heroes:
      23: {owner: Bo}
    ships:
      10: {owner: Bo, units: {Ada: {MIL: 3}}}
  refused:
    Ada:
      - {why: must each have a unit}
