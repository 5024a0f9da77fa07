game: warlords
preset: vale
rules:
  building: {walls: {8: 300}}
position:
  cities: {elvallie: {owner: Ada, defence: 8}, troy: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
      gold: 900
      stacks:
        1: {at: elvallie, armies: [light_infantry]}
    Bo:
      empire: sirians
orders:
  Ada: |
    build walls in Elvallie
    build walls in Elvallie
    build walls in Troy
expect:
  refused:
    Ada:
      - {why: "no higher"}
      - {why: "takes an army"}
  position:
    players:
      Ada: {gold: 600}
    cities: {elvallie: {defence: 9}}
