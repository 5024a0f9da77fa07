game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  turn: 9
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF, school: fire, ritual: {spell: second_sun, done: 1, sites: [F]}}
    Cy: {tower: J}
  provinces:
    F: {owner: Bo}
orders:
  Ada: swear fealty to Bo
expect:
  refused: {Ada: [swear fealty to Bo]}
