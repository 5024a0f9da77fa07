game: warlords
preset: vale
position:
  cities: {loremark: {owner: Bo}, troy: {owner: Bo, rally: loremark}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [giants]}
    Bo:
      empire: sirians
      rally: loremark
      stacks:
        1: {at: "20,3", armies: [cavalry], goal: {verb: gather, place: loremark}}
orders:
  Ada: |
    attack Loremark with 1
expect:
  position:
    players: {Bo: {rally: null, stacks: {1: {goal: null}}}}
    cities: {troy: {rally: null}}
  events:
    - {event: rallylost, seat: Bo, city: loremark}
