# One of five cavalry falls, three stay at home, and the fifth falls in taking a second area.
game: wargame
position:
  stage: tech
  players:
    Ada: {money: 5}
    Bo: {}
  areas:
    K8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: tech cavalry; build 5 cavalry; reinforce K8; attack K8 J8 I8; end
rolls: [[150, 50], [150, 50]]
expect:
  position: {acting: Bo, areas: {K8: {cavalry: 3}, J8: {owner: Ada, cavalry: 0}, I8: {owner: Ada, cavalry: 0}}}
