game: warlords
version: 1
position:
  turn: 3
  players:
    Ada:
      empire: sirians
      gold: 284
      capital: marthos
      stacks:
        '1':
          at: 55,103
          armies:
          - {kind: light_infantry, strength: 3, move: 10, points: 10, cost: 4, regiment: Marthos 1st}
      hatred: {Grey Dwarves: 12, Orcs of Kor: 14, Elvallie: 16, Selentines: 9, Horse Lords: 14, Bo: 9}
    Storm Giants:
      empire: storm_giants
      gold: 68
      capital: stormheim
      stacks:
        '1':
          at: 21,89
          armies:
          - {kind: hero, name: Nerys, strength: 5, move: 12, points: 0, cost: 0}
          - {kind: dragons, strength: 9, move: 18, points: 6, cost: 16}
          - {kind: dragons, strength: 9, move: 18, points: 6, cost: 16}
          goal: {verb: attack, place: khorfe, odds: 99}
      hatred: {Ada: 18, Grey Dwarves: 3, Orcs of Kor: 9, Elvallie: 11, Selentines: 8, Horse Lords: 7}
      level: normal
    Grey Dwarves:
      empire: grey_dwarves
      gold: 378
      capital: khamar
      stacks:
        '1':
          at: 38,41
          armies:
          - {kind: hero, name: Torvald, strength: 5, move: 12, points: 0, cost: 0}
          - {kind: undead, strength: 6, move: 12, points: 0, cost: 8}
        '2':
          at: 38,36
          armies:
          - {kind: light_infantry, strength: 3, move: 10, points: 10, cost: 4, regiment: Greenweigh 1st}
      hatred: {Ada: 1, Storm Giants: 18, Orcs of Kor: 17, Elvallie: 6, Selentines: 18, Horse Lords: 11, Bo: 13}
      level: normal
    Orcs of Kor:
      empire: orcs_of_kor
      gold: 314
      capital: kor
      stacks:
        '1':
          at: 56,57
          armies:
          - {kind: hero, name: Halvard, strength: 5, move: 12, points: 0, cost: 0}
          goal: {verb: attack, place: fleymark, odds: 87}
        '2':
          at: 67,60
          armies:
          - {kind: light_infantry, strength: 3, move: 10, points: 10, cost: 4, regiment: Thurtz 1st}
      hatred: {Storm Giants: 2, Elvallie: 2, Selentines: 15, Horse Lords: 14, Bo: 3}
      level: normal
    Elvallie:
      empire: elvallie
      gold: 234
      capital: elvallie
      stacks:
        '1':
          at: 44,87
          armies:
          - {kind: hero, name: Brida, strength: 5, move: 12, points: 0, cost: 0}
          goal: {verb: attack, place: angbar, odds: 87}
        '2':
          at: 37,92
          armies:
          - {kind: elven_archers, strength: 4, move: 12, points: 12, cost: 4, regiment: Elvallie 1st}
      hatred: {Storm Giants: 1, Grey Dwarves: 14, Orcs of Kor: 21, Selentines: 15, Horse Lords: 11, Bo: 10}
      level: hard
    Selentines:
      empire: selentines
      gold: 138
      capital: enmouth
      stacks:
        '1':
          at: 26,25
          armies:
          - {kind: hero, name: Anselm, strength: 5, move: 12, points: 0, cost: 0}
          goal: {verb: attack, place: ak_farzon, odds: 87}
      hatred: {Ada: 8, Storm Giants: 4, Grey Dwarves: 16, Orcs of Kor: 9, Elvallie: 5, Horse Lords: 10, Bo: 8}
      level: normal
    Horse Lords:
      empire: horse_lords
      gold: 337
      capital: dunethel
      stacks:
        '1':
          at: 45,59
          armies:
          - {kind: hero, name: Freydis, strength: 5, move: 12, points: 12, cost: 0}
          goal: {verb: attack, place: galin, odds: 87}
          rest: turn
      hatred: {Ada: 8, Storm Giants: 7, Grey Dwarves: 1, Orcs of Kor: 3, Elvallie: 7, Selentines: 18, Bo: 12}
      level: normal
    Bo:
      empire: lord_bane
      gold: 274
      capital: bane_citadel
      stacks:
        '1':
          at: 75,24
          armies:
          - {kind: hero, name: Hildur, strength: 5, move: 12, points: 2, cost: 0}
      hatred: {Ada: 14, Storm Giants: 4, Grey Dwarves: 13, Orcs of Kor: 14, Selentines: 11}
  acting: Ada
  step: 29
  cities:
    ungor: {owner: Bo, defence: 3}
    bane_citadel: {owner: Bo, defence: 6}
    gimlad: {owner: Bo, defence: 3}
    ak_giriel:
      owner: Selentines
      defence: 3
      job: {kind: heavy_infantry, left: 1}
    ak_enlie:
      owner: Selentines
      defence: 3
      job: {kind: heavy_infantry, left: 2}
    enmouth:
      owner: Selentines
      defence: 6
      job: {kind: cavalry, left: 3}
    greenweigh:
      owner: Grey Dwarves
      defence: 3
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 1}
    khamar:
      owner: Grey Dwarves
      defence: 6
      job: {kind: dwarves, left: 1}
    dunethel:
      owner: Horse Lords
      defence: 6
      job: {kind: cavalry, left: 2}
    derridon:
      owner: Horse Lords
      defence: 3
      job: {kind: cavalry, left: 3}
    thurtz:
      owner: Orcs of Kor
      defence: 3
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 1}
    kazrack:
      owner: Orcs of Kor
      defence: 3
      job: {kind: light_infantry, left: 1}
    kor:
      owner: Orcs of Kor
      defence: 6
      job: {kind: heavy_infantry, left: 1}
    stormheim:
      owner: Storm Giants
      defence: 6
      job: {kind: giants, left: 1}
    charling:
      owner: Elvallie
      defence: 2
      job: {kind: light_infantry, left: 1}
    elvallie:
      owner: Elvallie
      defence: 6
      job: {kind: elven_archers, left: 1}
      raised: {elven_archers: 1}
    loremark:
      owner: Elvallie
      defence: 3
      job: {kind: elven_archers, left: 1}
      raised: {elven_archers: 1}
    marthos:
      owner: Ada
      defence: 6
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 1}
  explored: [thunder_cave, old_delving]
orders:
  Ada: [end turn]
