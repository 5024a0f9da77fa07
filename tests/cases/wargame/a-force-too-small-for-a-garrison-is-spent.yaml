# Neither part of it can attack again, even after redeploying.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 6}}
    Bo: {}
  areas:
    J8: {owner: Ada, cavalry: 3}
    I8: {owner: Ada}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8; attack K8 L8; move J8 to I8; attack I8 H8
expect:
  refused: {Ada: [{why: spent}, {why: spent}]}
  position: {spent: [I8, K8]}
