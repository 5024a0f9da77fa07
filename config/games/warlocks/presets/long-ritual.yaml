about: The level 3 spell takes four turns at 20 Mana, and two provinces that rivals can capture

spells:
  second_sun: &ritual {cost: 20, effects: [{kind: ritual, turns: 4, sites: 2}]}
  last_tide: *ritual
  waking_mountain: *ritual
  stolen_sky: *ritual
  unending_thunder: *ritual
