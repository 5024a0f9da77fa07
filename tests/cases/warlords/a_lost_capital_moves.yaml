game: warlords
preset: vale
position:
  cities: {kor: {owner: Bo}, troy: {owner: Bo}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "21,3", armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    attack Marthos with 1
expect:
  position:
    players:
      Bo: {capital: kor}
