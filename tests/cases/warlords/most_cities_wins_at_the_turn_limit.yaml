game: warlords
preset: vale
rules:
  turn_limit: 2
position:
  turn: 2
  acting: Bo
  cities: {troy: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
orders:
  Bo: |
    end turn
expect:
  winners: [Ada]
  ending: turn_limit
