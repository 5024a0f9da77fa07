game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  cities: {elvallie: {owner: Ada, job: {kind: elven_archers, left: 1}}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: elvallie, armies: [8 light_infantry]}
        2: {at: elvallie, armies: [8 light_infantry]}
        3: {at: elvallie, armies: [8 light_infantry]}
        4: {at: elvallie, armies: [8 light_infantry]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  events:
    - {event: produced, fate: crowded}
  position:
    players:
      Ada: {stacks: {5: null}}
