game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH, school: air}
    Bo: {tower: LF}
  provinces:
    EH: {pieces: {avian: 1}}
    WH: {improvements: [keep, temple]}
orders:
  Ada: |
    move avian from EH to H to WH
    build temple in WH
    demolish keep in WH
    demolish laboratory in WH
expect:
  refused: {}
  position:
    provinces: {WH: {owner: Ada, improvements: [temple]}}
  events:
    - {event: Ordered, why: already has its Temple}
    - {event: Ordered, why: has no Laboratory}
