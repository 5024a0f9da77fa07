game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  trade_limits: {mana: 5}
position:
  warlocks: {Ada: {tower: EH, mana: 9}, Bo: {tower: LF}, Cy: {tower: UK, mana: 9}}
trades:
  - {Ada: {mana: 4}, Bo: {}}
  - {Cy: {mana: 2}, Bo: {}}
expect:
  position:
    warlocks: {Ada: {mana: 7}, Bo: {mana: 6}, Cy: {mana: 11}}
