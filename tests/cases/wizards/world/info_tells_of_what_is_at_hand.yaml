game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, wood: 99}, artifacts: {TRY: 1}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
  ships:
    36: {owner: Ada, kind: TRA, at: '1,5'}
orders:
  Ada: |
    SHIRE 1,5
    INFO Militia UNIT
    INFO church building
    INFO 36 SHIP
    INFO "Tryvorn Lance" ARTIFACT
    INFO Plains TERRAIN
    INFO Humans RACE
    INFO Tundra TERRAIN
expect:
  events:
    - {subject: unit}
    - {subject: building}
    - {subject: ship}
    - {subject: artifact}
    - {subject: terrain}
    - {subject: race}
  refused:
    Ada:
      - {why: no such terrain}
