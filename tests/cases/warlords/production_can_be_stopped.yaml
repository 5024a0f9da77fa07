game: warlords
preset: vale
position:
  cities: {elvallie: {owner: Ada, job: {kind: pegasi, left: 2}}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
orders:
  Ada: |
    stop production in Elvallie
expect:
  position:
    cities: {elvallie: {job: null, resting: true}}
