game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
  provinces:
    H: {owner: Bo}
  heroes:
    Maya: {employer: Ada, captor: Bo, at: H, traits: [loyal, general]}
orders:
  Bo: |
    convince Maya
expect:
  refused:
    Bo: [{why: Loyal}]
