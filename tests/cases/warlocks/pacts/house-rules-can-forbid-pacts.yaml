game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  longest_pact: 0
position:
  warlocks: {Ada: {tower: EH}, Bo: {tower: LF}, Cy: {tower: UK}}
trades:
  - {Ada: {peace: 3}, Bo: {}}
expect:
  position: {pacts: []}
