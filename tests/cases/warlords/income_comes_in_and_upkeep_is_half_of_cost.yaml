game: warlords
preset: vale
rules:
  cities: {elvallie: {income: 30}, loremark: {income: 20}}
position:
  turn: 2
  acting: Bo
  cities: {loremark: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
      gold: 10
      stacks:
        1: {at: "2,3", armies: [cavalry, light_infantry]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {gold: 54}
