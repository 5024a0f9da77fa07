game: warlords
preset: vale
rules:
  searching: {library: 0, wisdom: [Mind the gap.]}
position:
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
    - {event: learned, saying: Mind the gap.}
  position: {lore: null}
