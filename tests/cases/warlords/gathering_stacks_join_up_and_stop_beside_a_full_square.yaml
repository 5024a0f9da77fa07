game: warlords
preset: vale
position:
  cities: {loremark: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "8,5", armies: [giants]}
        2: {at: "5,3", armies: [giants], goal: {verb: gather, place: loremark}}
        3: {at: "2,3", armies: [cavalry], goal: {verb: gather, place: "12,3"}}
        4: {at: "12,3", armies: [8 cavalry]}
    Bo: {empire: sirians}
orders:
  Ada: |
    continue
expect:
  position:
    players:
      Ada: {stacks: {1: {at: "8,5", armies: [{kind: giants}, {kind: giants}]}, 2: null, 3: {at: "11,3", goal: null}}}
