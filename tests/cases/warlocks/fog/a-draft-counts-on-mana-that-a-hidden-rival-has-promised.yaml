game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, mana: 0}
    Bo: {tower: LF, mana: 5}
trades:
  - {Bo: {mana: 3}, Ada: {}}
orders:
  Ada: scry Jarn
expect:
  refused: {}
  position:
    fog: {seen: {Ada: {WJ: {age: 0}}}}
  events:
    - {event: SpellCast, spell: scry}
