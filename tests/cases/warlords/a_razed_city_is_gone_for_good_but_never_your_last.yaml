game: warlords
preset: vale
position:
  cities: {loremark: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: loremark, armies: [light_infantry]}
        2: {at: elvallie, armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    raze Loremark
    build walls in Loremark
    raze Elvallie
expect:
  refused:
    Ada:
      - {why: "lies in ruins"}
      - {why: "last city"}
  position:
    cities: {loremark: {razed: true, owner: null}}
