game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "10,3", armies: [light_infantry], goal: {verb: move, place: "20,3"}}
    Bo:
      empire: sirians
      stacks:
        1: {at: "15,3", armies: [light_infantry]}
orders:
  Ada: |
    end turn
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "10,3", goal: null}}}
  events:
    - {event: halted, why: "blocked at 15,3"}
