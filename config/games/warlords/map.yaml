# Illuria: 80 columns by 112 rows, counted from 0 at the north-west corner.
# r road, b bridge, ~ water, s shore, f forest, h hill, ^ mountain, . plain, m marsh
# Armies move diagonally too, so a river's squares must join side to side, or it can be stepped over.
map:
  name: Illuria
  rows:
    - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~" # 0
    - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ssssss~~~~~~~~~sssss~~~~~~~~~~~~~~~~~~~~~~~~~~~~"
    - "~~~~~~~~~~~~~sssssssssssssssss~~s....sssssssssss...sssss~~~~~~~~~~~~~~~~~~ssssss"
    - "~~~~~~~~~~~~ss...............s~~s.........ss..~......s.s~~~~~~~ssssssssssss....s"
    - "~~~~~~~~~~~ss................s~~ss............~........sssssssssh..............s"
    - "~~~~~~ssss~s....m........r...ss~ss...r........~.........hsshhhhhh...hhh....hhhss"
    - "~~sssss..s~s..mmmm.......r....sss....r........~.........hhhhhhhhhhhh^^hhhhhhhhhs"
    - "~ss......s~s..mmmmmhhhhhhrhhh.......r.....ff..~~........hhhhhhhhh^^^^^^^^^^^^^^s"
    - "~s.......s~s...mmmhhhhhhhrhhh......rr....ffff..~..r....hhhhhh^^^^^^^^^^^^^^^^^^s"
    - "~s.......s~s.hhmmmhhhhhhhrhhh.....r..r....fff..~..r....hhhhh^^^^^^^hhhh^^^^^^^^s"
    - "~s.......s~sh^hhmmmhhhhhhrhhh....r....r...fff..~..r....hhhh^^^^^^hh...hhhhhhhhhs" # 10
    - "~ss......s~s^^^hmmmmm...hrhh...........r...ff..~..r....hhhh^^^^^h............h.s"
    - "~~s.h....s~sh^^h.mmmmm...r....................~~...r...hhhh^^^^h..............ss"
    - "~~s.hh...s~sh^^h.mmmmm...r...rr...............~...........h^^^h...............s~"
    - "~~s......s~s.h^^h.mmm....rrrr.......ff..r....~~..........hh^^^h...............s~"
    - "~ss......s~s.h^^h........r.........fffffr...~~......r....h^^^^h....r..........s~"
    - "~s.......s~s..h^h..................fffffr..~~.......r....h^^^^h....mr...r.....ss"
    - "~s.......s~s..hhh...................ffffr.~~....fff.r.....h^^^h....mmr.r.......s"
    - "~s.......s~s......ff................fffffr.....fffffr.....h^^h.....m..r........s"
    - "~sss....ss~s.....fffffffffffff.....ffffff.r....fffffr.....^^^h........r........s"
    - "~~~s..sss~~ss...fffffffffffffff....ffffff..r...fffffrfff..h^^..................s" # 20
    - "~~~ssss~~~~~s..ffffffffffffffff....ffffff......fffffrffff.h^^h.................s"
    - "~~~~~~~~~~~~ss.ffffffffffffffffff...fffff.........ffrffff.h^^h.......r..r......s"
    - "~~~~~~~~~~~~~s.fffffffffffffffffff..fffff.....r....ffffffhh^^hh..rr.r....rr....s"
    - "~~~~~~~~~~~~~s.fffffffffffrfffffff...fff.......rrrr.fffffh^^^^h....r...........s"
    - "~~~~~~~~~~~~ss.fffffffffffrrffffff....ff.......r....rf...h^^^^h....r...........s"
    - "~~~~~~~~~~~~s...frfffffffrffrfffff.............r....r....hh^^^h....r...........s"
    - "~~~~~~~~~~sss...rfffffffrffffrffff.............r....r.....h^^^h....r.mmm......ss"
    - "~~~~~~~~sss....r.fffffffffffffffrrr............r....r.....h^^^^h...rmmmmmm.....s"
    - "~~~~~~~~s.....r...fffffffffffffffffr.................r....h^^^^hh...rmmmmm..hhhs"
    - "~~~~~~~~s....r....fffrfffffffffffff.r.....................hh^^^^^h..rmmmmm.hh^^s" # 30
    - "~~~~~~~~s...r......ffrffffffffffffhhhr.......r.............h^^^^^hh.r.mmhhh^^^^s"
    - "~~~~~~~~ss.........ffrfffffffffffhh^h.hhhhh.r.........r.....h^^^^^h.r..h^^^^^^^s"
    - "~~~~~~~~ss..rrrrr....r.....ffffffh^^^hhhhhh.r.........r.....hhh^^^h...hh^^^^^hhs"
    - "~~~~~~~~s.r......r..r.......~~...h^^^hhhhhh.r........r.......hhh^hh...hh^^hh...s"
    - "~~~~~~~~s.r................~~....h^^^.hrhhh.r........r.....hh..hh..r...hh......s"
    - "~~~~~~~~s.r...............~~.....h^^h...hhhhr........r....hhhh.....r...........s"
    - "~~~~~~~~s.r.........r.....~......^^^h...hhhh.........r....h^^^.....r...........s"
    - "~~~~~~~~s.r..........r...~~...hhh^^^hr..hhh..........r....h^^^h....rrrrrrr.....s"
    - "~~~~~~~~s.............r..~...hhhh^^^hr.h^^^h...rrrrr.r....h^^^h...r............s"
    - "~~~~~~~~s.....ffff....r..~...hhhhhhhhr.h^^^h.r......r......h^^h...r............s" # 40
    - "~~~~~~~~sr....ffff....r..~...hhhhhhhrhhh^^^h.r.............h^^^................s"
    - "~~~~~~~~sr....fff.....r.~~...hhhhhhhrhhhh^^h.r.......r......h^^h...............s"
    - "~~~~~~~~sr.....f......r~~....hhhhrhhrhh.h^^h.r.......r......hhh..........ffff..s"
    - "~~~~~~~~sr............r~...hh^hhhhrrrhhh.^^h.r.......r.......hhhh...fffffffff..s"
    - "~~~~~~~~sr............r~...h^^^^^^hhhhhh.h^hhr.......r.......hhhhffffffffffff..s"
    - "~~~~~~~~s..............brrrhh^^^^^hhhhhh.h^^h........r......h.h^^hffffffff.....s"
    - "~~~~~~~~s..............~...hhhhhhhhhhhrh.h^h.........r.......h^^^hffffff.......s"
    - "~~~~~~~~ss.rffff.......~...hhhhhhhhhhhrh.h^^h...r....r...r...h^^^hff...........s"
    - "~~~~~~~~~s.rffffff.....~...hhhhhhhhhhhr..h^^h....r....rrr.....^^^hff...........s"
    - "~~~~~~~~~s..rffffff...~~...hhhhhhhhhh.r..h^^h.....rr..........^^hh.............s" # 50
    - "~~~~~~~~~s..rffffff...~....hhhhhhhhhhhr..h^^h.....r..r.......h^^hh.............s"
    - "~~~~~~~~ss..rffffff...~....hhhhhhh^hhhrh.h^h.....r...r.......^^^hh.............s"
    - "~~~~~~~~s...r.ffffff.~~.....hhhhhh^hhhrhh.h.....r.....r......h^^^h.r...........s"
    - "~~~~~~~ss...r..fffff.~.mm......hhh^hhhrhhhh............r.....h^^^h.r.hhh.r.....s"
    - "~~~~~~ss....r...ffff.~mmmmm.....hhh^hhhhhhrrrr...............h^^^h.rhhhhhr.mmmms"
    - "~~~~~~s.....rr..fff..~~mmmmmm.....h^hhhhhh...r...............h^^^hhrhhhhhrmmmmms"
    - "~~~ssss....r..r.......~mmmmmmm....hhhhrhhh...r..........r....h^^^^hrhhhh.rmmmm.s"
    - "~~~s......r....rr.....~mmmmmmm.....hhhrhh....r..........r..ffh^^^hhrhhh..r.mm..s"
    - "~~~s..................~mmmmmmm.......r.......r..........r.ffffhhhh.r.....r.....s"
    - "~~~s......s...........~.mmmmm.......r........r..........rfffff..h........r.....s" # 60
    - "~~~ssssssssssss~~b~~~~~.................................r.ffff....r.....r......s"
    - "~~~~~~~~~~~~~~s..r....~~.........r.......................r.ff....r...rrrr......s"
    - "~~~~~~~~~~~~~ss.r......~~~~.....r..sssssssssss.rr.........r.....r..............s"
    - "~~~~~~~~~~~sss............~~~~~r..ss~~~~~~~~~ss..r.........r..rr...............s"
    - "~~~~~~~sssssrr................~b~ss~~~sssss~~~ss..rrr.............mm.....r.....s"
    - "~~~~~~~s...r....r...........rrrr.s~~~ss...ss~~~ss~~~b~~~~........mmmmm...r.....s"
    - "~~~~~~~s..rmmm...r.......r......ss~~~s.....s~~~ss.......~~..~~~~~mmmmmmmmrmmm..s"
    - "~~~~~~~s..rmmm....r......r.......s~~~ss...ss~~~s.........~~~~...~~mmmmmmmrmmmmss"
    - "~~~~~~~s..r........r....r...f....ss~~~sssss~~~ss.....r...........~~mmmmmmrmmmms~"
    - "~~~~~~ss............r..r..ffff....ss~~~~~~~~sss......r...........m~~~mmmmrmmmss~" # 70
    - "~~~~~~s...................ffff.....ssssssssss........r...........hhm~~~~.r.mms~~"
    - "~~~~~~s.r.................ffff.......................r......hhhhhhhhh..~~b~~~s~~"
    - "~~~~~~s.r............r....ffff.......................r.....h^^^^^^^^h.......~s~~"
    - "~~~~~~s.r...fff...hhhr...fffff.......r.r.............r....hh^^^^^^^^hh......ss~~"
    - "~~~~~~s.r..ffffhhh^^hhr.ffffff.......r..rrrr..........r...hh^^^^^^^^hh..r...s~~~"
    - "~~~~~ss.r..ffhhh^^^^^^hrfffff........r....f.rrr...........hh^^^h~h^^^hh.r...s~~~"
    - "~~~~~s..r...h^^^^^^^^^^hrfff.........r...fff..............hh^^^h~h^^^h..r...s~~~"
    - "~~~~~ss.r...h^^^^^h^^^^hrfff...ffff..r...fffff...r...r..r.hh^^^h~h^^^h..r..ss~~~"
    - "~~~~~~s.r...h^^^hhhhhh^hrff....ffff..r....fffff..r..r....rhh^^h.~.h^^h..r.ss~~~~"
    - "~~~~~~s.r....h^^^hhhhhhr......ffffffr......fff...r.r.....r.hhhh.~..hhh..r.s~~~~~" # 80
    - "~~~~~~s.r....h^^^hhhrhr.......fffffrff.....fff...........r......~.......r.ss~~~~"
    - "~~~~~~s......h^^^rhhhhhr.....fffffrffff..................r.....~~......r...s~~~~"
    - "~~~~~~s..rrr.h^^^rhhhhh.r....fffffffffff........r..............~...........ss~~~"
    - "~~~~~~sr....rrrrrhhhhhh.r...ffffffffffff.......r..............~~............ss~~"
    - "~~~~~~sr.....hhhhhhhhhhhr....ffffrffffff......r.........r.....~...........ff.s~~"
    - "~~~~~~sr.....h^^^hhhhhhhr....ffffrffffff.....r.........r......~......ff..fff.s~~"
    - "~~~~~~sr.....h^^^hhhhhhhr.....ffffrfffff...............r......~~....ffffffff.s~~"
    - "~~~~~ssr......h^^^hhhhhhr......ffffrffff...............r.......~...f.fff....ss~~"
    - "~~~~~s.r......hh^^hhhhhrh.....ffffffrffff.r..r.........r.......~..fffff.....s~~~"
    - "~~~~~s.........hhhhhhhhrh.....ffffffrfffrr....rrrrrrrr..rrrrrrrb.....r.....ss~~~" # 90
    - "~~~~ss............hhhhhrh....fffffffrffrf......................~......r.....s~~~"
    - "~~~ss.............hhhhhrhh.ffffffffffffff.......ff.....r.......~.r.....rrr..s~~~"
    - "~~~s..............hhhhhhhhfffffffffffffff.....hhfff....r.......~.r..........s~~~"
    - "~~ss..............hhhhhhh.ffffffrrrrrffff....h^hhffff..r.......~..r.........s~~~"
    - "~~s..hh...hhhhhhh..hhhhhh.fffffffffffrfff...h^^^hhffff.r.mmmm..~...r..hhhh..s~~~"
    - "~~sshh^^^^^^^^^^hhh..hh...fffffffffffrffff...h^^^hhfff.r.mmmm.~~...r.hhhhh..s~~~"
    - "~~~sh^^^^^^^^^^^^^^hhhhh..fffffffffffrfffff...^^^hhfff.r.mmmmm~....rhhhhhhh.ss~~"
    - "~~~shh^^^^^^^^^^^^^hh^^^h..ffffffffffrffffff..h^hhfff..r..mmmm~.....hhhhhh...s~~"
    - "~~ss..hhhhhhhhhh^^^hh^^^hh..fffffffffrffffff...h.......r..mmmm~.....hhhhhh...s~~"
    - "~~s.......hhhh..hhhhh^^^^hh...ffffffffffffff...........r...mm.~....hhrhhh....s~~" # 100
    - "~~s.................hh^^^^h...fffffffffffffff..........r......~...hhhhrhh....s~~"
    - "~~ss................hh^^^^^h...ffffffffffffff...r......r......~...hhhhhr.....s~~"
    - "~~~s.................hh^^^^h......fffffffffffhhh.r............~~...hhh......ss~~"
    - "~~ss..................hh^^^h.......ffffffffffh^h..rrrrr......sss............s~~~"
    - "~~s...................hh^^^h........ffffffffh^^h............ss~ss...........ss~~"
    - "~~ss..................hh^^^h.........fffff...h^^h...........s~~~s............s~~"
    - "~~~s..................hh^^^h..ssssssssssss...h^^h...........s~~~ss...........s~~"
    - "~~~s..................sh^^^h.ss~~~~~~~~~~ss..h^^^..........ss~~~~s...sss.....s~~"
    - "~~~sssssssssss..ssssssssssssss~~~~~~~~~~~~ssssssss.......sss~~~~~sssss~sss...s~~"
    - "~~~~~~~~~~~~~ssss~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~ssssss.ss~~~~~~~~~~~~~~~sssss~~" # 110
    - "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~sss~~~~~~~~~~~~~~~~~~~~~~~"
  cities: # the north-west square of four
    desertion: [24, 3]
    zaigonne: [37, 3]
    bereri: [48, 6]
    tal: [4, 7]
    minbourne: [3, 15]
    tirfing: [31, 11]
    amenal: [40, 12]
    pareth: [52, 13]
    ungor: [65, 13]
    gorag: [73, 14]
    vival: [24, 16]
    bane_citadel: [70, 20]
    herzag: [63, 22]
    gimlad: [75, 24]
    needleton: [44, 21]
    gunthang: [27, 22]
    deephallow: [51, 23]
    ak_giriel: [18, 24]
    ak_enlie: [22, 28]
    ak_farzon: [30, 28]
    meneloth: [45, 29]
    malikor: [54, 30]
    enmouth: [10, 32]
    argrond: [68, 33]
    barthel: [18, 35]
    marton: [9, 39]
    waybourne: [27, 38]
    dethal: [74, 38]
    greenweigh: [38, 36]
    upway: [45, 38]
    darclan: [66, 41]
    maridun: [53, 40]
    jessarton: [9, 46]
    zhoran: [31, 41]
    khamar: [37, 45]
    upbourne: [21, 46]
    cragmorton: [30, 49]
    paynor: [46, 46]
    carmel: [58, 46]
    dunethel: [52, 49]
    derridon: [46, 54]
    fleymark: [56, 55]
    pa_kur: [67, 51]
    ar_arak: [74, 52]
    dhar_khosis: [38, 55]
    citadel_of_fire: [17, 59]
    citadel_of_ice: [14, 64]
    hithos: [34, 61]
    ubar: [8, 59]
    galin: [45, 61]
    vernon: [26, 65]
    thurtz: [67, 60]
    kazrack: [60, 65]
    kor: [73, 63]
    ilnyr: [52, 67]
    ohmsmouth: [8, 70]
    himelton: [21, 71]
    wellmore: [37, 72]
    balad_naran: [72, 73]
    lador: [47, 76]
    duinoth: [54, 76]
    stormheim: [18, 80]
    angbar: [49, 81]
    ssuri: [57, 83]
    tasme: [7, 82]
    argenthorn: [32, 83]
    troy: [54, 90]
    garom: [69, 83]
    quiesce: [6, 90]
    varde: [64, 90]
    charling: [43, 87]
    hereuth: [74, 92]
    elvallie: [37, 92]
    gildenhome: [30, 94]
    khorfe: [21, 93]
    gluk: [67, 98]
    loremark: [38, 100]
    gork: [72, 103]
    alfars_gap: [46, 100]
    marthos: [55, 103]
  sites:
    hithil_library: {name: Hithil Library, kind: library, at: [40, 67]}
    mindanuin_library: {name: Mindanuin Library, kind: library, at: [15, 6]}
    dragon_sage: {name: Dragon Sage, kind: sage, at: [14, 103]}
    rapid_sage: {name: Rapid Sage, kind: sage, at: [63, 77]}
    dawn_temple: {name: Dawn Temple, kind: temple, at: [57, 93]}
    moon_temple: {name: Moon Temple, kind: temple, at: [28, 85]}
    star_temple: {name: Star Temple, kind: temple, at: [50, 52]}
    sun_temple: {name: Sun Temple, kind: temple, at: [70, 59]}
    ashen_keep: {name: Ashen Keep, kind: ruin, at: [20, 11]}
    gull_tower: {name: Gull Tower, kind: ruin, at: [3, 12]}
    frost_barrow: {name: Frost Barrow, kind: ruin, at: [34, 7]}
    witch_hollow: {name: Witch Hollow, kind: ruin, at: [37, 19]}
    broken_spire: {name: Broken Spire, kind: ruin, at: [56, 8]}
    black_vault: {name: Black Vault, kind: ruin, at: [69, 11]}
    bone_pit: {name: Bone Pit, kind: ruin, at: [66, 27]}
    raven_roost: {name: Raven Roost, kind: ruin, at: [57, 51]}
    moss_hall: {name: Moss Hall, kind: ruin, at: [13, 28]}
    owl_crypt: {name: Owl Crypt, kind: ruin, at: [34, 25]}
    thorn_abbey: {name: Thorn Abbey, kind: ruin, at: [50, 34]}
    salt_cellar: {name: Salt Cellar, kind: ruin, at: [15, 42]}
    old_delving: {name: Old Delving, kind: ruin, at: [38, 41]}
    deep_forge: {name: Deep Forge, kind: ruin, at: [37, 50]}
    kings_mound: {name: Kings Mound, kind: ruin, at: [50, 44]}
    wolf_den: {name: Wolf Den, kind: ruin, at: [76, 57]}
    fallen_arch: {name: Fallen Arch, kind: ruin, at: [16, 52]}
    drowned_hall: {name: Drowned Hall, kind: ruin, at: [26, 56]}
    horse_cairn: {name: Horse Cairn, kind: ruin, at: [51, 58]}
    red_altar: {name: Red Altar, kind: ruin, at: [71, 57]}
    fen_tomb: {name: Fen Tomb, kind: ruin, at: [76, 67]}
    weeping_stones: {name: Weeping Stones, kind: ruin, at: [29, 74]}
    thunder_cave: {name: Thunder Cave, kind: ruin, at: [23, 83]}
    titan_steps: {name: Titan Steps, kind: ruin, at: [13, 74]}
    silent_manor: {name: Silent Manor, kind: ruin, at: [43, 80]}
    glass_grotto: {name: Glass Grotto, kind: ruin, at: [37, 87]}
    elder_ring: {name: Elder Ring, kind: ruin, at: [34, 99]}
    shattered_gate: {name: Shattered Gate, kind: ruin, at: [12, 92]}
    wyrm_lair: {name: Wyrm Lair, kind: ruin, at: [8, 104]}
    martyrs_rest: {name: Martyrs Rest, kind: ruin, at: [51, 98]}
    sunken_chapel: {name: Sunken Chapel, kind: ruin, at: [59, 100]}
    ogre_larder: {name: Ogre Larder, kind: ruin, at: [72, 87]}
  regions:
    - {name: Paramer Sea, at: [4, 28]}
    - {name: Mindanuin Wasteland, at: [21, 7]}
    - {name: Lauredor, at: [38, 31]}
    - {name: Argundor, at: [69, 16]}
    - {name: Nirnoth Mountains, at: [40, 50]}
    - {name: White Mountains, at: [62, 52]}
    - {name: Huinedor, at: [71, 56]}
    - {name: Lake Hithil, at: [40, 70]}
    - {name: Western Sulador, at: [15, 86]}
    - {name: Eastern Sulador, at: [53, 86]}
    - {name: Storm Mountain, at: [17, 76]}
    - {name: Illonne Mountains, at: [13, 97]}
    - {name: Plain of Dragons, at: [15, 106]}
    - {name: River Rapid, at: [63, 82]}
