game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [light_infantry], goal: {verb: attack, place: "3,3", odds: 90, foe: Bo}}
    Bo:
      empire: sirians
      stacks:
        1: {at: "3,3", armies: [4 giants]}
orders:
  Ada: |
    end turn
expect:
  events:
    - {event: halted, why: has fallen from 90%}
