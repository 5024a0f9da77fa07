game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      gold: 20
    Bo:
      empire: sirians
orders:
  Ada: |
    produce pegasi in Elvallie
expect:
  position:
    players:
      Ada: {gold: 4}
    cities: {elvallie: {job: {kind: pegasi, left: 6}}}
