game: wizards
position:
  wizards:
    Ada: {city: '1,5', stock: {gold: 10000, food: 10000}}
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    ABBREVIATIONS no
    DESCRIPTION no
    HEROSUMMARY yes
    CLIENTINFO yes
    COMPRESS yes 30
    TEMPLATE yes yes
expect:
  position:
    wizards:
      Ada: {settings: {abbreviations: false, description: false, herosummary: true, clientinfo: true, compress: 30, detailed: true}}
