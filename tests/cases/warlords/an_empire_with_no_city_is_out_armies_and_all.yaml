game: warlords
preset: vale
position:
  players:
    Ada:
      empire: elvallie
      stacks:
        1: {at: "21,3", armies: [light_infantry]}
    Bo:
      empire: sirians
      stacks:
        1: {at: "5,3", armies: [dragons]}
    Cy: {empire: orcs_of_kor}
orders:
  Ada: |
    attack Marthos with 1
    end turn
expect:
  position:
    players:
      Bo: {fallen: true, stacks: null}
    acting: Cy
  winners: []
