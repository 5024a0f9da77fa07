game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 3}
    Bo: {tower: LF, knows: [wardstone]}
  provinces:
    LF: {pieces: {army: 2}}
orders:
  Ada: cast Scry on LF
expect:
  accepted: {Ada: [cast Scry on Lower Fenn]}
  events:
    - {event: SpellCast, spell: scry, warded: true}
  position:
    fog: {seen: {Ada: {LF: null}}, scried: null}
