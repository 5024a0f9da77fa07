game: warlords
preset: vale
rules:
  heroes: {offer: 100, price: 200, price_per_hero: 150, price_spread: 0}
position:
  turn: 2
  acting: Bo
  players:
    Ada:
      empire: elvallie
      gold: 999
      stacks:
        1: {at: "2,3", armies: [{kind: hero, name: Aldric, strength: 5}]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {offer: {price: 350, city: elvallie}}
