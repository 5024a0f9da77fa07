game: warlords
preset: vale
position:
  cities:
    loremark: {owner: Ada, rally: troy, job: {kind: pegasi, left: 3, to: enmouth}}
    khamar: {owner: Ada}
    enmouth: {owner: Ada}
  players:
    Ada: {empire: elvallie}
    Bo: {empire: sirians}
orders:
  Ada: |
    rally everywhere to Khamar
    rally Enmouth to 6,3
    stop rally in Elvallie
expect:
  position:
    players: {Ada: {rally: khamar}}
    cities:
      loremark: {rally: null, job: {left: 3, to: null}}
      enmouth: {rally: "6,3"}
      elvallie: {rally: elvallie}
