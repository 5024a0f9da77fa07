game: warlords
preset: vale
position:
  explored: [old_barrow]
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "4,3", armies: [light_infantry]}
        2: {at: "5,3", armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search Grey Crypt with 1
    search Old Barrow with 2
expect:
  refused:
    Ada:
      - {why: "Only a hero"}
      - {why: "has been explored"}
