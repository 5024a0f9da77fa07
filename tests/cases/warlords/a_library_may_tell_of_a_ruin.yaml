game: warlords
preset: vale
rules:
  searching: {library: 100}
position:
  explored: [old_barrow]
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: great_library, armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Ada: |
    search with Aldric
expect:
  events:
    - {event: learned, ruin: grey_crypt}
