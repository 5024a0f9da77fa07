game: warlords
preset: vale
position:
  cities: {loremark: {razed: true}}
  players:
    Bo:
      empire: sirians
      stacks:
        1: {at: "8,5", armies: [cavalry]}
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [giants], goal: {verb: attack, place: loremark, foe: Bo}}
        2: {at: "7,4", armies: [giants]}
  acting: Ada
orders:
  Ada: end turn
expect:
  events:
    - {event: halted, why: has been razed}
