about: A small land of eight cities for up to five empires, to learn on.
surrender: {lead: 3}
map:
  name: The Vale
  rows:
    - "..ffff..hh^^..s~s......."
    - "..ffff..hh^^..s~s......."
    - "..............s~s......."
    - "..rrrrrrrrrrrrbbbrrrrr.."
    - "..............s~s......."
    - "..mmmm........s~s......."
    - "..mmmm........s~s......."
    - "..............s~s......."
    - "..............s~s......."
    - "sssssssssssssss~ssssssss"
    - "~~~~~~~~~~~~~~~~~~~~~~~~"
    - "~~~~~~~~ssssss~~~~~~~~~~"
    - "~~~~~~~~s....s~~~~~~~~~~"
    - "~~~~~~~~s....s~~~~~~~~~~"
  cities:
    elvallie: [0, 2]
    loremark: [7, 4]
    enmouth: [0, 7]
    khamar: [12, 0]
    marthos: [22, 2]
    kor: [22, 7]
    troy: [18, 0]
    tal: [9, 12]
  sites:
    old_barrow: {name: Old Barrow, kind: ruin, at: [4, 4]}
    grey_crypt: {name: Grey Crypt, kind: ruin, at: [19, 6]}
    dawn_temple: {name: Dawn Temple, kind: temple, at: [4, 2]}
    dusk_temple: {name: Dusk Temple, kind: temple, at: [5, 2]}
    great_library: {name: Great Library, kind: library, at: [10, 7]}
    hermitage: {name: Hermitage, kind: sage, at: [11, 7]}
