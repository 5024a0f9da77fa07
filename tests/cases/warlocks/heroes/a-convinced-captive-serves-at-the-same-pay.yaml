game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, mana: 5}
  provinces:
    H: {owner: Bo}
  heroes:
    Maya: {employer: Ada, captor: Bo, at: H, traits: [greedy, general], pay: 6, unpaid: 1}
orders:
  Bo: |
    convince Maya
expect:
  position:
    heroes: {Maya: {employer: Bo, captor: null, pay: 6, unpaid: 0}}
    warlocks: {Bo: {mana: 1}}
