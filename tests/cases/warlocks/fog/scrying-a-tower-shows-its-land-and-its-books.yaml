game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 3}
    Bo: {tower: LF}
  provinces:
    LF: {pieces: {army: 2}}
    SF: {owner: Bo, improvements: [keep]}
orders:
  Ada: scry Bo's tower
  Bo: raise army
expect:
  accepted: {Ada: [cast Scry on Lower Fenn]}
  position:
    warlocks: {Ada: {mana: 2}}
    fog:
      seen: {Ada: {LF: {age: 0, owner: Bo, pieces: {army: 3}}, SF: {owner: Bo, improvements: [keep]}}}
      scried: {Ada: [Bo]}
