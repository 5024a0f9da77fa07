game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  provinces:
    EH: {pieces: {army: 2}}
    H: {owner: Bo, improvements: [temple]}
orders:
  Ada: |
    move 1 army from EH to H
    move 1 army from EH to SZ
expect:
  position:
    provinces: {H: {owner: Ada}, SZ: {owner: Ada}}
    fog:
      heard: {H: {owner: Ada, pieces: null, improvements: null}, SZ: null}
      seen: {Cy: {H: null}}
