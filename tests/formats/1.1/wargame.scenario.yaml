game: wargame
version: 1
position:
  turn: 3
  acting: Bo
  stage: tech
  struck: {}
  taken: {}
  players:
    Bo:
      colour: Blue
      money: 6
      tech: {cavalry: 2}
    Ada:
      colour: Red
      money: 18
      tech: {cavalry: 2}
  areas:
    I9: {cavalry: 10, owner: Bo}
    R3: {cavalry: 1, owner: Ada}
    L1: {owner: Bo}
    Q4: {cavalry: 1, owner: Ada}
    P4: {cavalry: 1, owner: Ada}
    Q3: {cavalry: 1, owner: Ada}
    R4: {cavalry: 1, owner: Ada}
orders:
  Bo: [tech infantry, 'build 1 infantry, 5 cavalry', reinforce I9]
