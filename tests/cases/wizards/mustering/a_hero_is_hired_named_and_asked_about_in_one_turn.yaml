game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}, offers: {heroes: [{number: 22, owner: 1, name: Ivo, kind: warrior, at: '1,5', army: {SWORD: 8}}]}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    HIRE 22 HERO
    SHIRE 1,5
    NAMEHERO 22 "Hand of Death"
    INFO 22 HERO
    NAMEHERO 0 "Joran Darksword"
expect:
  position:
    wizards:
      Ada: {name: Joran Darksword}
    heroes:
      22: {owner: Ada, name: Hand of Death, army: {SWORD: 8}}
  events:
    - {event: informed, subject: hero, key: '22'}
    - {cause: hiring, goods: {gold: -500}}
