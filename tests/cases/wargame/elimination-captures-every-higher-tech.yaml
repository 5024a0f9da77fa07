# Ada keeps her better cavalry, and Bo's go is passed over.
game: wargame
position:
  stage: build
  players:
    Ada: {tech: {cavalry: 3, navy: 1}}
    Bo: {tech: {cavalry: 2, navy: 4, bombers: 1}, units: {navy: 9}}
    Cy: {}
  areas:
    J8: {owner: Ada, cavalry: 9}
    K8: {owner: Bo}
    C14: {owner: Cy}
orders:
  Ada: attack J8 K8; end
expect:
  position: {acting: Cy, players: {Ada: {tech: {cavalry: 3, navy: 4, bombers: 1}}, Bo: {fell: 1, units: {navy: 0}}}}
  ending: null
