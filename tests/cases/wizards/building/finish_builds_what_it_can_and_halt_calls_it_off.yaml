game: wizards
position:
  wizards:
    Ada:
      city: '1,5'
      stock: {gold: 10000, food: 10000, wood: 1000, stone: 1000}
      standing: [{order: finish, at: '1,5', building: WEL}]
    Bo: {city: '4,5', stock: {gold: 10000, food: 10000}}
  shires:
    '1,5': {peasants: 350, units: {Ada: {MIL: 10}}}
    '4,5': {units: {Bo: {MIL: 10}}}
orders:
  Ada: |
    SHIRE 1,5
    HALT Well
    FINISH Granary
expect:
  position:
    shires:
      '1,5': {works: {GRA: {stone: 150}}}
    wizards:
      Ada:
        standing: [{order: finish, at: '1,5', building: GRA}]
