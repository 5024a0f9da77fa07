game: warlords
preset: vale
rules:
  heroes: {offer: 100, price: 200, price_spread: 0, allies: 0}
  cities: {elvallie: {income: 30}, marthos: {income: 30}}
position:
  turn: 2
  acting: Bo
  cities: {elvallie: {owner: Ada, job: {kind: heavy_infantry, left: 1}}}
  players:
    Ada: {empire: elvallie, gold: 200}
    Bo: {empire: sirians}
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {gold: 226, offer: {price: 200}}
  events:
    - {event: offered}
    - {event: produced}
