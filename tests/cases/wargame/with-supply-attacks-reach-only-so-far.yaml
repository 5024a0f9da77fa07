# L9 is two steps out, by way of K8, though it is attacked from L8.
game: wargame
preset: fronts
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1, cavalry: 1, artillery: 1}}
    Bo: {tech: {infantry: 1}}
  areas:
    J8: {owner: Ada, cavalry: 90}
    V6: {owner: Bo}
orders:
  Ada: attack J8 K8 L8; attack L8 L9
expect:
  position: {taken: {K8: 1, L8: 2, L9: 2}}
