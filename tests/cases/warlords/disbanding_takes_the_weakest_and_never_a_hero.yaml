game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [{kind: hero, name: Aldric, strength: 5}, cavalry, {kind: cavalry, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    disband 1
    disband 1 cavalry from 1
expect:
  refused:
    Ada:
      - {why: "hero cannot be disbanded"}
  position:
    players:
      Ada: {stacks: {1: {armies: [{kind: hero}, {kind: cavalry, strength: 6}]}}}
