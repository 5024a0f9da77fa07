game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, school: fire, mana: 10, project: magic_1}
    Bo: {tower: LF}
  provinces:
    H: {owner: Ada, node: true}
orders:
  Ada: |
    harness H
    unbuild vault in H
    desummon hellhound
    undonate 5
expect:
  accepted: {Ada: []}
  refused:
    Ada: [harness H, unbuild vault in H, desummon hellhound, undonate 5]
  position:
    provinces: {H: {node: true, improvements: []}}
