game: freeform
version: 1
position:
  characters:
    Ada:
      colour: '#d13b2a'
      stats:
        items: [Rope]
        gold: 9
        armies: 5
        economy: stable
        projects: {}
        notes: ''
        fame: 5
    Bo:
      colour: '#1f5fd0'
      stats:
        items: []
        gold: 2
        armies: 4
        economy: stable
        projects: {}
        notes: ''
        fame: 5
  lands:
    IVY:
      owner: Bo
      stats: {fort: 0}
    JUN:
      stats: {fort: 0}
    LAR:
      stats: {fort: 0}
    MAP:
      stats: {fort: 0}
    ELD:
      stats: {fort: 0}
    FIL:
      stats: {fort: 0}
    GOR:
      stats: {fort: 0}
    HAZ:
      stats: {fort: 0}
    GAU:
      stats: {fort: 0}
    BIR:
      stats: {fort: 0}
    CED:
      stats: {fort: 0}
    DAM:
      owner: Ada
      stats: {fort: 0}
  turn: 3
  attempts:
  - type: attempt
    seat: Ada
    text: I send envoys abroad.
    roll: '1d6: 5, Success'
    to: [Ada]
  - type: attempt
    seat: Bo
    text: I send envoys abroad.
    roll: '1d6: 2, Failure'
    to: [Bo]
orders:
  Ada: [recruit, 'do: I send envoys abroad.']
