game: warlords
preset: vale
rules:
  hatred: {envy: 2, fade: 1}
position:
  turn: 2
  acting: Cy
  cities: {troy: {owner: Bo}}
  players:
    Ada:
      empire: elvallie
      hatred: {Bo: 5, Cy: 5}
    Bo:
      empire: sirians
    Cy: {empire: orcs_of_kor}
orders:
  Cy: |
    end turn
expect:
  position:
    players:
      Ada: {hatred: {Bo: 7, Cy: 4}}
