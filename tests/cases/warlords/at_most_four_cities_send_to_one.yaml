game: warlords
preset: vale
position:
  cities:
    loremark: {owner: Ada}
    troy: {owner: Ada, job: {kind: light_infantry, left: 1, to: loremark}}
    tal: {owner: Ada, job: {kind: light_infantry, left: 1, to: loremark}}
    kor: {owner: Ada, job: {kind: giants, left: 1, to: loremark}}
    khamar: {owner: Ada, job: {kind: dwarves, left: 1, to: loremark}}
  players:
    Ada:
      empire: elvallie
      gold: 99
    Bo:
      empire: sirians
orders:
  Ada: |
    produce archers in Elvallie for Loremark
expect:
  refused:
    Ada:
      - {why: "At most 4 cities"}
