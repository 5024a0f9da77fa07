game: wargame
position:
  stage: tech
  players:
    Ada: {money: 12, tech: {navy: 1, submarines: 1, bombers: 1, fighters: 1, cavalry: 1}, units: {navy: 2, submarines: 3, bombers: 2, fighters: 2}}
    Bo: {units: {merchants: 3}}
    Cy: {units: {merchants: 2}}
  areas:
    K8: {owner: Ada, infantry: 8, cavalry: 4}
    J8: {owner: Ada, infantry: 5}
    V6: {owner: Bo}
    C14: {owner: Cy}
