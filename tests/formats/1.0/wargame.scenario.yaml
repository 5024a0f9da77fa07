game: wargame
version: 1
position:
  turn: 3
  acting: Ada
  stage: tech
  struck: {}
  players:
    Halvaria:
      colour: Green
      tech: {cavalry: 2, infantry: 1}
      units: {merchants: 17}
    Ada:
      colour: Red
      money: 3
      tech: {cavalry: 2}
    Bo:
      colour: Blue
      tech: {cavalry: 2}
  areas:
    I9: {owner: Halvaria}
    R3: {cavalry: 6, owner: Ada}
    B15: {cavalry: 8, owner: Bo}
    I8: {owner: Halvaria}
    J9: {owner: Halvaria}
    L1: {owner: Halvaria}
    H8: {owner: Halvaria}
    H9: {owner: Halvaria}
    J8: {owner: Halvaria}
    J10: {owner: Halvaria}
    J7: {owner: Halvaria}
    G9: {owner: Halvaria}
    I10: {owner: Halvaria}
    J11: {owner: Halvaria}
    I11: {owner: Halvaria}
    K11: {owner: Halvaria}
    L11: {owner: Halvaria}
    L12: {owner: Halvaria}
    M13: {owner: Halvaria}
    H10: {owner: Halvaria}
    K9: {owner: Halvaria}
    K10: {owner: Halvaria}
    L10: {owner: Halvaria}
    M11: {owner: Halvaria}
    M12: {owner: Halvaria}
    N11: {owner: Halvaria}
    M10: {owner: Halvaria}
    M9: {owner: Halvaria}
    N12: {owner: Halvaria}
    L9: {owner: Halvaria}
    G10: {owner: Halvaria}
    N13: {owner: Halvaria}
    N9: {owner: Halvaria}
    F10: {infantry: 1, owner: Halvaria}
    K8: {infantry: 1, owner: Halvaria}
    L8: {infantry: 1, owner: Halvaria}
    O11: {infantry: 1, owner: Halvaria}
    H11: {cavalry: 1, owner: Halvaria}
    H12: {owner: Halvaria}
    I12: {cavalry: 1, owner: Halvaria}
    N10: {owner: Halvaria}
    O10: {owner: Halvaria}
    O13: {owner: Halvaria}
    N14: {owner: Halvaria}
    P13: {owner: Halvaria}
    P11: {owner: Halvaria}
    P10: {owner: Halvaria}
    Q11: {owner: Halvaria}
    H14: {owner: Halvaria}
    O15: {owner: Halvaria}
    O16: {owner: Halvaria}
    G11: {owner: Halvaria}
    O9: {owner: Halvaria}
orders:
  Ada: [tech infantry, 'build 1 infantry, 2 cavalry', reinforce R3]
