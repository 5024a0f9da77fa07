# With two areas, Ada must choose.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {infantry: 1}, units: {cavalry: 2}}
    Bo: {}
  areas:
    J8: {owner: Ada}
    K8: {owner: Ada, infantry: 1}
    V6: {owner: Bo}
orders:
  Ada: attack K8 L8
expect:
  refused: {Ada: [{why: "First say where"}]}
