game: warlords
preset: vale
rules:
  cities: {elvallie: {income: 30}, loremark: {income: 20}}
position:
  turn: 2
  acting: Bo
  cities: {elvallie: {owner: Ada, job: {kind: heavy_infantry, left: 1}}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: elvallie, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {gold: 26, stacks: {1: {armies: [{kind: hero}, {kind: heavy_infantry, move: 10}]}}}
    cities: {elvallie: {job: {left: 2}}}
