game: warlords
preset: vale
rules:
  cities: {elvallie: {income: 30}, loremark: {income: 20}}
position:
  turn: 2
  acting: Bo
  cities: {elvallie: {owner: Ada, job: {kind: elven_archers, left: 1}}}
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "2,3", armies: [8 pegasi]}
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada: {gold: 0}
    cities: {elvallie: {job: {kind: elven_archers, left: null}}}
  events:
    - {event: produced, fate: unpaid}
