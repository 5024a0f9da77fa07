game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000, gems: 500}, magic: {necromancy: 2, summoning: 2}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
    '1,1': {owner: Ada, units: {Ada: {MIL: 1}}, place: {kind: graveyard, conquered: true}}
orders:
  Ada: |
    CAST RSK 10
    CAST "Summon Spectre" 2
expect:
  position:
    wizards:
      Ada: {stock: {gems: 402}}
    shires:
      '1,1': {units: {Ada: {SKELE: 10}}}
      '1,5': {units: {Ada: {SPECT: 2}}}
