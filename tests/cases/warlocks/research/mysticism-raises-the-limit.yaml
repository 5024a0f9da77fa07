game: warlocks
rules:
  chances: {node: 0, unknown: 0, hero: 0, independent_army: 0, independent_keep: 0}
  topics:
    mysticism_1: {effects: [{kind: modify, stat: mana_limit, amount: 10}]}
    mysticism_2: {effects: [{kind: modify, stat: mana_limit, amount: 15}]}
    mysticism_3: {effects: [{kind: modify, stat: mana_limit, amount: 25}]}
position:
  warlocks:
    Ada: {tower: EH, mana: 99, knows: [mysticism_1]}
    Bo: {tower: LF, mana: 99, knows: [mysticism_1, mysticism_2]}
    Cy: {tower: J, mana: 99, knows: [mysticism_1, mysticism_2, mysticism_3]}
expect:
  position:
    warlocks: {Ada: {mana: 25}, Bo: {mana: 40}, Cy: {mana: 65}}
