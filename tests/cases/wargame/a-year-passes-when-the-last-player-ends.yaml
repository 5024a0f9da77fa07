# Ada is paid for her one arable area.
game: wargame
position:
  acting: Bo
  players:
    Ada: {}
    Bo: {}
  areas:
    J8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Bo: end
expect:
  position: {turn: 2, acting: Ada, stage: tech, players: {Ada: {money: 4}}}
