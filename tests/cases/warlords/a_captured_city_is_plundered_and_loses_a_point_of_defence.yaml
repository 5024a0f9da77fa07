game: warlords
preset: vale
rules:
  hatred: {city: 12}
position:
  cities:
    loremark: {owner: Bo, job: {kind: pegasi, left: 2}}
    marthos: {owner: Bo, job: {kind: cavalry, left: 2, to: loremark}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [light_infantry]}
    Bo:
      empire: sirians
      gold: 100
orders:
  Ada: |
    attack Loremark with 1
expect:
  position:
    players:
      Ada: {gold: 25}
      Bo: {gold: 50, hatred: {Ada: 12}}
    cities: {loremark: {owner: Ada, defence: 3, job: null}, marthos: {job: {to: null}}}
