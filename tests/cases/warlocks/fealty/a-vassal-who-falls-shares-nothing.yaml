game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, school: fire, mana: 25, knows: [magic_3], ritual: {spell: second_sun, done: 3, sites: [F]}}
    Cy: {tower: J}
  lieges: {Ada: Bo}
  provinces:
    H: {owner: Cy, pieces: {army: 1}}
    F: {owner: Bo, pieces: {army: 1}}
orders:
  Bo: cast The Second Sun
  Cy: move 1 army from H to EH
expect: {winners: [Bo], ending: spell}
