game: warlords
preset: vale
position:
  cities: {loremark: {owner: Ada, rally: troy}, khamar: {owner: Ada}, enmouth: {owner: Ada}}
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
    cities: {loremark: {rally: null}, enmouth: {rally: "6,3"}, elvallie: {rally: elvallie}}
