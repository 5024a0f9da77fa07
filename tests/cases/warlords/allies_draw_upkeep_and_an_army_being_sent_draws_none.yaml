game: warlords
preset: vale
position:
  turn: 2
  acting: Bo
  cities: {loremark: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: elvallie, armies: [dragons]}
      convoys: [{army: pegasi, origin: elvallie, to: loremark, left: 2}]
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  events:
    - {event: began, seat: Ada, upkeep: 8}
