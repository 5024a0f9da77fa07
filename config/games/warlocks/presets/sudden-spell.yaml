about: The level 3 spell takes more research, and then one casting at 60 Mana, with no sites

topics:
  magic_3: {cost: 280}
spells:
  second_sun: &ritual {cost: 60, effects: [{kind: ritual}]}
  last_tide: *ritual
  waking_mountain: *ritual
  stolen_sky: *ritual
  unending_thunder: *ritual
