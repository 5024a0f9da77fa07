game: warlords
preset: vale
rules:
  hatred: {step: 10}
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
    refuse surrender
expect:
  position:
    players:
      Bo: {hatred: {Ada: 69}, yields_to: null}
    defied: Ada
