game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  deities:
    mahnya:
      passives: [{kind: modify, stat: army_limit, amount: 2}]
      prayer: {effects: [{kind: spawn, what: army, count: 4}]}
position:
  warlocks:
    Ada: {tower: EH, deity: mahnya, mana: 10}
    Bo: {tower: LF}
  provinces:
    EH: {improvements: [temple]}
    D: {owner: Ada}
    ND: {owner: Ada}
    WD: {owner: Ada}
    SD: {owner: Ada}
    H: {owner: Ada}
    NH: {owner: Ada}
    LH: {owner: Ada}
    UJ: {owner: Ada}
    WJ: {owner: Ada}
    LJ: {owner: Ada}
    SJ: {owner: Ada}
    B: {owner: Ada}
    NB: {owner: Ada}
    UB: {owner: Ada}
    EB: {owner: Ada}
    SB: {owner: Ada}
    C: {owner: Ada}
    UC: {owner: Ada}
    WC: {owner: Ada}
    LC: {owner: Ada}
orders:
  Ada: |
    pray
expect:
  position:
    warlocks: {Ada: {mana: 2}}
    provinces: {EH: {owner: Ada, pieces: {}, improvements: [temple]}}
  events:
    - {event: Prayed, piety: 4, granted: false}
