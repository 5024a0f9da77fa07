game: warlords
preset: vale
position:
  acting: Bo
  cities: {troy: {owner: Ada}, tal: {owner: Ada}, kor: {owner: Ada}, khamar: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
orders:
  Bo: |
    offer surrender
expect:
  position:
    players:
      Bo: {yields_to: Ada}
