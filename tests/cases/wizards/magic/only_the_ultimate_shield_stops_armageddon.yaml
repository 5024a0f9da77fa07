game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 5000}, magic: {dark: 3, necromancy: 3, summoning: 3, sorcery: 3, will: 3}, spellcraft: 10}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000, gems: 99}, magic: {sorcery: 2, construct: 2}}
    Cy: {city: '6,5', magic: {sorcery: 2, construct: 2}, stock: {gems: 99}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}, buildings: [AMW]}
    '1,1': {owner: Ada, units: {Ada: {MIL: 1}}, place: {kind: graveyard, conquered: true}}
    '6,5': {buildings: [AMW]}
orders:
  Ada: |
    CAST "Armageddon"
  Bo: |
    @cast ush
  Cy: |
    CAST "Anti Magic Wall"
expect:
  position:
    wizards:
      Bo: {vanquished: null}
      Cy: {vanquished: 1}
