game: warlords
version: 1
position:
  turn: 3
  players:
    Sirians:
      empire: sirians
      gold: 326
      capital: marthos
      stacks:
        '1':
          at: 51,98
          armies:
          - kind: hero
            name: Wystan
            strength: 6
            move: 12
            points: 0
            cost: 0
            blessed: [dawn_temple]
            items: [icesword]
      hatred: {Storm Giants: 9, Grey Dwarves: 15, Orcs of Kor: 3, Elvallie: 8, Bo: 14, Horse Lords: 5, Ada: 7}
      level: normal
    Storm Giants:
      empire: storm_giants
      gold: 188
      capital: stormheim
      stacks:
        '1':
          at: 19,80
          armies:
          - {kind: hero, name: Xanthe, strength: 5, move: 12, points: 14, cost: 0}
          - {kind: giants, strength: 6, move: 12, points: 12, cost: 4, regiment: Stormheim 1st}
      hatred: {Sirians: 13, Grey Dwarves: 5, Orcs of Kor: 16, Bo: 16, Ada: 6}
      level: normal
    Grey Dwarves:
      empire: grey_dwarves
      gold: 493
      capital: khamar
      stacks:
        '1':
          at: 38,37
          armies:
          - {kind: hero, name: Hildur, strength: 5, move: 12, points: 5, cost: 0}
          - {kind: dwarves, strength: 5, move: 9, points: 0, cost: 4, regiment: Khamar 1st}
      hatred: {Sirians: 4, Orcs of Kor: 9, Elvallie: 7, Bo: 16, Horse Lords: 10, Ada: 1}
      level: normal
    Orcs of Kor:
      empire: orcs_of_kor
      gold: 743
      capital: kor
      stacks:
        '1':
          at: 70,59
          armies:
          - kind: hero
            name: Sigrun
            strength: 6
            move: 12
            points: 0
            cost: 0
            blessed: [sun_temple]
      hatred: {Sirians: 11, Grey Dwarves: 16, Bo: 6, Horse Lords: 9, Ada: 12}
      level: normal
    Elvallie:
      empire: elvallie
      gold: 251
      capital: elvallie
      stacks:
        '1':
          at: 39,74
          armies:
          - {kind: hero, name: Ulfhild, strength: 5, move: 12, points: 0, cost: 0}
          - {kind: devils, strength: 8, move: 14, points: 4, cost: 8}
          goal: {verb: attack, place: lador, odds: 99}
        '2':
          at: 32,83
          armies:
          - {kind: elven_archers, strength: 4, move: 12, points: 12, cost: 4, regiment: Argenthorn 1st}
          formed: 30
        '3':
          at: 40,100
          armies:
          - {kind: elven_archers, strength: 4, move: 12, points: 0, cost: 4, regiment: Elvallie 2nd}
          goal: {verb: attack, place: alfars_gap, odds: 66}
          formed: 30
      hatred: {Sirians: 10, Grey Dwarves: 11, Orcs of Kor: 14, Horse Lords: 9}
      level: normal
    Bo:
      empire: selentines
      gold: 280
      capital: enmouth
      stacks:
        '1':
          at: 18,25
          armies:
          - {kind: hero, name: Nerys, strength: 5, move: 12, points: 14, cost: 0}
          - {kind: light_infantry, strength: 3, move: 10, points: 12, cost: 4, regiment: Enmouth 1st}
        '2':
          at: 10,32
          armies:
          - {kind: light_infantry, strength: 3, move: 10, points: 10, cost: 4, regiment: Enmouth 2nd}
          formed: 32
      hatred: {Sirians: 4, Grey Dwarves: 17, Orcs of Kor: 9, Elvallie: 19, Ada: 9}
    Horse Lords:
      empire: horse_lords
      gold: 352
      capital: dunethel
      stacks:
        '1':
          at: 47,47
          armies:
          - kind: hero
            name: Linnet
            strength: 5
            move: 12
            points: 0
            cost: 0
            items: [sceptre_of_loriel]
          goal: {verb: search, place: kings_mound}
      hatred: {Sirians: 16, Grey Dwarves: 13, Orcs of Kor: 1, Elvallie: 5, Ada: 13}
      level: hard
    Ada:
      empire: lord_bane
      gold: 194
      capital: bane_citadel
      stacks:
        '1':
          at: 66,14
          armies:
          - {kind: hero, name: Isolde, strength: 5, move: 12, points: 7, cost: 0}
          - {kind: light_infantry, strength: 3, move: 10, points: 3, cost: 4, regiment: Bane Citadel 1st}
      hatred: {Sirians: 13, Storm Giants: 12, Grey Dwarves: 18, Orcs of Kor: 8, Elvallie: 13, Bo: 13}
  acting: Bo
  step: 32
  cities:
    ungor:
      owner: Ada
      defence: 3
      job: {kind: light_infantry, left: 1}
    bane_citadel:
      owner: Ada
      defence: 6
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 1}
    ak_giriel: {owner: Bo, defence: 3}
    enmouth:
      owner: Bo
      defence: 6
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 2}
    greenweigh: {owner: Grey Dwarves, defence: 3}
    khamar:
      owner: Grey Dwarves
      defence: 6
      job: {kind: dwarves, left: 2}
      raised: {dwarves: 1}
    paynor:
      owner: Horse Lords
      defence: 2
      job: {kind: light_infantry, left: 2}
    dunethel:
      owner: Horse Lords
      defence: 6
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 1}
    kor:
      owner: Orcs of Kor
      defence: 6
      job: {kind: heavy_infantry, left: 2}
      raised: {heavy_infantry: 1}
    wellmore:
      owner: Elvallie
      defence: 3
      job: {kind: heavy_infantry, left: 2}
    stormheim:
      owner: Storm Giants
      defence: 6
      job: {kind: giants, left: 2}
      raised: {giants: 1}
    argenthorn:
      owner: Elvallie
      defence: 3
      job: {kind: elven_archers, left: 1}
      raised: {elven_archers: 1}
    elvallie:
      owner: Elvallie
      defence: 6
      job: {kind: elven_archers, left: 1}
      raised: {elven_archers: 2}
    loremark:
      owner: Elvallie
      defence: 3
      job: {kind: elven_archers, left: 1}
    marthos:
      owner: Sirians
      defence: 6
      job: {kind: light_infantry, left: 1}
      raised: {light_infantry: 2}
  explored: [old_delving, fen_tomb, glass_grotto, raven_roost, martyrs_rest]
orders:
  Bo: [attack Ak-Enlie with 1]
