about: The level 3 spell takes 280 research before its four castings

topics:
  magic_3: {cost: 280}
spells:
  second_sun: &ritual {cost: 20, effects: [{kind: ritual, turns: 4, sites: 2}]}
  last_tide: *ritual
  waking_mountain: *ritual
  stolen_sky: *ritual
  unending_thunder: *ritual
