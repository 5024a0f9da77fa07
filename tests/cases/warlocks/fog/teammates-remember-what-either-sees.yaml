game: warlocks
preset: fog
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  teams: 2
position:
  warlocks:
    Ada: {tower: EH}
    Bo: {tower: LF}
    Cy: {tower: J}
  teams: {Sun: [Ada, Bo], Moon: [Cy]}
  provinces:
    SF: {pieces: {army: 1}}
expect:
  position:
    fog: {seen: {Ada: {SF: {pieces: {army: 1}}}, Cy: {SF: null}}}
