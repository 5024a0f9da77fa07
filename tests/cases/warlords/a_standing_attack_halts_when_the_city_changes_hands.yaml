game: warlords
preset: vale
position:
  cities: {loremark: {owner: Bo}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "6,3", armies: [8 giants], goal: {verb: attack, place: loremark, odds: 90}}
    Bo:
      empire: sirians
orders:
  Ada: |
    end turn
expect:
  events:
    - {event: halted, why: now held by Bo}
