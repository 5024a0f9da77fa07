game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  spells:
    unmake: {cost: 6, effects: [{kind: raze, improvement: laboratory}]}
    veil: {cost: 3, effects: [{kind: ward}]}
  deities:
    seios: {passives: [{kind: modify, stat: research_per_temple, amount: 1}]}
    larka: {passives: [{kind: modify, stat: mana_per_node, amount: 1}]}
position:
  warlocks:
    Ada: {tower: EH, deity: larka, mana: 3}
    Bo: {tower: LF, deity: seios, mana: 6}
  provinces:
    EH: {improvements: [laboratory]}
    H: {owner: Bo}
orders:
  Ada: |
    cast Veil on EH
  Bo: |
    cast Unmake on EH
expect:
  position:
    provinces: {EH: {owner: Ada, pieces: {}, improvements: [laboratory]}}
    warlocks: {Bo: {mana: 2}}
  events:
    - {event: SpellCast, spell: unmake, warded: true}
