# The eighty cities. Defence and production are the original's, but for Herzag and Gimlad; incomes are ours.
# Their squares are in map.yaml.
cities:
  desertion:
    name: Desertion
    defence: 4
    income: 18
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  zaigonne:
    name: Zaigonne
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  bereri:
    name: Bereri
    defence: 6
    income: 32
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 6, cost: 8, strength: 6, move: 16}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  tal:
    name: Tal
    defence: 4
    income: 18
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  minbourne:
    name: Minbourne
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 4, move: 18}
  tirfing:
    name: Tirfing
    defence: 4
    income: 18
    armies:
      light_infantry: {time: 2, cost: 4, strength: 4, move: 9}
  amenal:
    name: Amenal
    defence: 4
    income: 17
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  pareth:
    name: Pareth
    defence: 5
    income: 25
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 5, move: 14}
  ungor:
    name: Ungor
    defence: 4
    income: 13
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  gorag:
    name: Gorag
    defence: 4
    income: 11
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  vival:
    name: Vival
    defence: 3
    income: 14
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  bane_citadel:
    name: Bane Citadel
    defence: 6
    income: 26
    armies:
      giants: {time: 4, cost: 4, strength: 6, move: 10}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 16}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  herzag:
    name: Herzag
    defence: 4
    income: 12
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  gimlad:
    name: Gimlad
    defence: 4
    income: 12
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  needleton:
    name: Needleton
    defence: 4
    income: 17
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  gunthang:
    name: Gunthang
    defence: 5
    income: 25
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 3, cost: 4, strength: 4, move: 12}
      pegasi: {time: 5, cost: 16, strength: 4, move: 16}
  deephallow:
    name: Deephallow
    defence: 4
    income: 16
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  ak_giriel:
    name: Ak-Giriel
    defence: 4
    income: 22
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 3, cost: 4, strength: 4, move: 12}
      pegasi: {time: 7, cost: 16, strength: 4, move: 16}
  ak_enlie:
    name: Ak-Enlie
    defence: 4
    income: 20
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 3, cost: 4, strength: 4, move: 12}
  ak_farzon:
    name: Ak-Farzon
    defence: 4
    income: 18
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 3, cost: 4, strength: 4, move: 12}
  meneloth:
    name: Meneloth
    defence: 5
    income: 25
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 5, move: 15}
  malikor:
    name: Malikor
    defence: 4
    income: 22
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 6, cost: 8, strength: 6, move: 13}
  enmouth:
    name: Enmouth
    defence: 6
    income: 36
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 20}
      navy: {time: 8, cost: 20, strength: 6, move: 18}
  argrond:
    name: Argrond
    defence: 4
    income: 12
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 6, move: 7}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  barthel:
    name: Barthel
    defence: 5
    income: 26
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  marton:
    name: Marton
    defence: 4
    income: 22
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 4, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  waybourne:
    name: Waybourne
    defence: 4
    income: 17
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  dethal:
    name: Dethal
    defence: 4
    income: 19
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 5, cost: 8, strength: 5, move: 14}
  greenweigh:
    name: Greenweigh
    defence: 4
    income: 15
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      dwarves: {time: 3, cost: 4, strength: 5, move: 9}
  upway:
    name: Upway
    defence: 3
    income: 14
    armies:
      light_infantry: {time: 2, cost: 4, strength: 3, move: 10}
  darclan:
    name: Darclan
    defence: 4
    income: 18
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  maridun:
    name: Maridun
    defence: 4
    income: 23
    armies:
      light_infantry: {time: 2, cost: 4, strength: 3, move: 10}
      cavalry: {time: 3, cost: 8, strength: 6, move: 18}
  jessarton:
    name: Jessarton
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 3, cost: 4, strength: 2, move: 10}
      navy: {time: 12, cost: 20, strength: 3, move: 18}
  zhoran:
    name: Zhoran
    defence: 5
    income: 20
    armies:
      dwarves: {time: 1, cost: 4, strength: 5, move: 9}
      griffins: {time: 5, cost: 16, strength: 5, move: 16}
  khamar:
    name: Khamar
    defence: 6
    income: 30
    armies:
      dwarves: {time: 2, cost: 4, strength: 5, move: 9}
      griffins: {time: 5, cost: 16, strength: 6, move: 18}
  upbourne:
    name: Upbourne
    defence: 4
    income: 17
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  cragmorton:
    name: Cragmorton
    defence: 4
    income: 14
    armies:
      dwarves: {time: 2, cost: 4, strength: 5, move: 9}
      griffins: {time: 7, cost: 16, strength: 5, move: 16}
  paynor:
    name: Paynor
    defence: 3
    income: 19
    armies:
      light_infantry: {time: 2, cost: 4, strength: 3, move: 10}
  carmel:
    name: Carmel
    defence: 5
    income: 28
    armies:
      light_infantry: {time: 2, cost: 4, strength: 5, move: 12}
  dunethel:
    name: Dunethel
    defence: 6
    income: 44
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 3, cost: 6, strength: 6, move: 19}
  derridon:
    name: Derridon
    defence: 4
    income: 28
    armies:
      light_infantry: {time: 2, cost: 4, strength: 3, move: 9}
      cavalry: {time: 4, cost: 8, strength: 6, move: 18}
  fleymark:
    name: Fleymark
    defence: 4
    income: 28
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 3, cost: 6, strength: 6, move: 18}
  pa_kur:
    name: Pa-Kur
    defence: 5
    income: 30
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 16}
  ar_arak:
    name: Ar-Arak
    defence: 5
    income: 32
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 16}
  dhar_khosis:
    name: Dhar-Khosis
    defence: 6
    income: 30
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      dwarves: {time: 2, cost: 4, strength: 5, move: 9}
      griffins: {time: 6, cost: 16, strength: 5, move: 16}
  citadel_of_fire:
    name: Citadel of Fire
    defence: 5
    income: 22
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  citadel_of_ice:
    name: Citadel of Ice
    defence: 5
    income: 22
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  hithos:
    name: Hithos
    defence: 6
    income: 34
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 6, move: 16}
      navy: {time: 10, cost: 20, strength: 5, move: 20}
  ubar:
    name: Ubar
    defence: 4
    income: 19
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  galin:
    name: Galin
    defence: 4
    income: 22
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 8, cost: 10, strength: 6, move: 16}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  vernon:
    name: Vernon
    defence: 5
    income: 25
    armies:
      heavy_infantry: {time: 3, cost: 4, strength: 5, move: 7}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 6, move: 18}
  thurtz:
    name: Thurtz
    defence: 4
    income: 24
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  kazrack:
    name: Kazrack
    defence: 4
    income: 25
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  kor:
    name: Kor
    defence: 6
    income: 40
    armies:
      giants: {time: 5, cost: 6, strength: 6, move: 10}
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  ilnyr:
    name: Ilnyr
    defence: 4
    income: 21
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  ohmsmouth:
    name: Ohmsmouth
    defence: 5
    income: 23
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      navy: {time: 10, cost: 18, strength: 5, move: 18}
  himelton:
    name: Himelton
    defence: 3
    income: 14
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 6, cost: 8, strength: 5, move: 16}
  wellmore:
    name: Wellmore
    defence: 4
    income: 20
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  balad_naran:
    name: Balad Naran
    defence: 6
    income: 35
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
      wolf_riders: {time: 2, cost: 8, strength: 6, move: 15}
  lador:
    name: Lador
    defence: 4
    income: 17
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  duinoth:
    name: Duinoth
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 6, move: 16}
  stormheim:
    name: Stormheim
    defence: 6
    income: 28
    armies:
      giants: {time: 2, cost: 4, strength: 6, move: 12}
  angbar:
    name: Angbar
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 5, move: 16}
  ssuri:
    name: Ssuri
    defence: 4
    income: 19
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 5, move: 16}
  tasme:
    name: Tasme
    defence: 4
    income: 19
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  argenthorn:
    name: Argenthorn
    defence: 4
    income: 19
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 1, cost: 4, strength: 4, move: 12}
      pegasi: {time: 7, cost: 16, strength: 4, move: 16}
  troy:
    name: Troy
    defence: 3
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 15}
  garom:
    name: Garom
    defence: 4
    income: 19
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  quiesce:
    name: Quiesce
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  varde:
    name: Varde
    defence: 4
    income: 21
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 5, move: 16}
      navy: {time: 11, cost: 20, strength: 5, move: 18}
  charling:
    name: Charling
    defence: 3
    income: 12
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
  hereuth:
    name: Hereuth
    defence: 6
    income: 30
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      navy: {time: 13, cost: 20, strength: 5, move: 18}
  elvallie:
    name: Elvallie
    defence: 6
    income: 34
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 10}
      elven_archers: {time: 1, cost: 4, strength: 4, move: 12}
      pegasi: {time: 6, cost: 16, strength: 4, move: 16}
  gildenhome:
    name: Gildenhome
    defence: 5
    income: 25
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 1, cost: 4, strength: 4, move: 12}
      pegasi: {time: 7, cost: 16, strength: 4, move: 16}
  khorfe:
    name: Khorfe
    defence: 5
    income: 22
    armies:
      dwarves: {time: 2, cost: 4, strength: 5, move: 9}
      griffins: {time: 8, cost: 16, strength: 5, move: 16}
  gluk:
    name: Gluk
    defence: 4
    income: 22
    armies:
      giants: {time: 3, cost: 4, strength: 6, move: 10}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  loremark:
    name: Loremark
    defence: 4
    income: 20
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      elven_archers: {time: 1, cost: 4, strength: 4, move: 12}
      pegasi: {time: 7, cost: 16, strength: 4, move: 16}
  gork:
    name: Gork
    defence: 4
    income: 22
    armies:
      giants: {time: 5, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      wolf_riders: {time: 3, cost: 8, strength: 5, move: 14}
  alfars_gap:
    name: Alfar's Gap
    defence: 4
    income: 20
    armies:
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 5, cost: 8, strength: 5, move: 16}
  marthos:
    name: Marthos
    defence: 6
    income: 40
    armies:
      heavy_infantry: {time: 2, cost: 4, strength: 5, move: 8}
      light_infantry: {time: 1, cost: 4, strength: 3, move: 10}
      cavalry: {time: 4, cost: 8, strength: 6, move: 16}
      pegasi: {time: 7, cost: 16, strength: 5, move: 15}
