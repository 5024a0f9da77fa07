game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      gold: 299
      offer: {name: Brida, city: elvallie, price: 300, allies: [dragons]}
    Bo:
      empire: sirians
orders:
  Ada: |
    hire hero
    end turn
expect:
  refused:
    Ada:
      - {why: "costs 300 gold"}
  position:
    players:
      Ada: {offer: null}
