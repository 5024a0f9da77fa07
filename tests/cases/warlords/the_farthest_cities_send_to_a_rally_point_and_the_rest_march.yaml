game: warlords
preset: vale
rules:
  production: {senders: 1, transit: 1}
position:
  turn: 2
  acting: Bo
  cities:
    elvallie: {owner: Ada, job: {kind: heavy_infantry, left: 1}}
    khamar: {owner: Ada, job: {kind: dwarves, left: 1}}
    troy: {owner: Ada, job: {kind: light_infantry, left: 1}}
    enmouth: {owner: Ada, job: {kind: navy, left: 1}}
  players:
    Ada: {empire: elvallie, rally: troy}
    Bo: {empire: sirians}
orders:
  Bo: |
    end turn
expect:
  position:
    players:
      Ada:
        convoys: [{origin: elvallie, to: troy}]
        stacks:
          1: {armies: [{kind: navy}], goal: null}
          2: {armies: [{kind: dwarves}], goal: {verb: gather, place: troy}}
          3: {armies: [{kind: light_infantry}], goal: null}
