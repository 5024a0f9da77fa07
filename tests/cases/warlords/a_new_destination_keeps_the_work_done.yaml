game: warlords
preset: vale
position:
  cities:
    loremark: {owner: Ada}
    elvallie: {owner: Ada, job: {kind: pegasi, left: 2}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
orders:
  Ada: |
    produce pegasi in Elvallie for Loremark
expect:
  position:
    cities: {elvallie: {job: {left: 2, to: loremark}}}
