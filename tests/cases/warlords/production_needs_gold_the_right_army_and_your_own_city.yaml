game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      gold: 15
    Bo:
      empire: sirians
orders:
  Ada: |
    produce pegasi in Elvallie
    produce giants in Elvallie
    produce archers in Loremark
expect:
  refused:
    Ada:
      - {why: "costs 16 gold, and you have 15"}
      - {why: "cannot produce Giants"}
      - {why: "not yours"}
  position:
    players:
      Ada: {gold: 15}
