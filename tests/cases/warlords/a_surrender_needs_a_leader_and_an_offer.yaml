game: warlords
preset: vale
position:
  cities: {troy: {owner: Ada}, tal: {owner: Ada}, kor: {owner: Ada}, khamar: {owner: Ada}}
  players:
    Ada:
      empire: elvallie
    Bo:
      empire: sirians
orders:
  Ada: |
    offer surrender
    accept surrender
expect:
  refused:
    Ada:
      - {why: "only to a rival"}
      - {why: "until every rival"}
