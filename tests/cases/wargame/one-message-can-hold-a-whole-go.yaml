# Four of five cavalry stay at home, and the fifth takes two areas.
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
  position: {acting: Bo, areas: {K8: {cavalry: 4}, J8: {owner: Ada, cavalry: 0}, I8: {owner: Ada, cavalry: 1}}}
