game: warlords
preset: vale
position:
  cities: {troy: {owner: Ada}, tal: {owner: Ada}, kor: {owner: Ada}, khamar: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
      yields_to: Ada
orders:
  Ada: |
    accept surrender
expect:
  winners: [Ada]
  ending: surrender
