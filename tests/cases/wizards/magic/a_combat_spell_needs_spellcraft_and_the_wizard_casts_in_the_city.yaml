game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 100}, magic: {dark: 2}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10, STORM: 90}, Bo: {MIL: 200}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  heroes:
    3: {owner: Ada, kind: warrior, at: '1,5', combat_spell: {spell: FEA}}
    4: {owner: Ada, kind: warrior, at: '1,5'}
orders:
  Ada: |
    SHIRE 1,5
    SPELL 3 NONE
    SPELL 4 FEA 1 1
    SPELL 0 "Wizard's Curse" 200 2
expect:
  position:
    wizards:
      Ada: {stock: {gems: 20}, combat_spell: {spell: WCU, enemies: 200, cast_order: 2}}
    heroes:
      3: {combat_spell: null}
  refused:
    Ada:
      - {why: takes 2 spellcraft}
