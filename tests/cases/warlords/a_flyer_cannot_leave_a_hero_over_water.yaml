game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "3,10", armies: [{kind: hero, name: Aldric, strength: 5}, pegasi]}
    Bo:
      empire: sirians
orders:
  Ada: |
    move pegasi from 1 to 3,8
expect:
  refused:
    Ada:
      - {why: "nothing to carry them"}
