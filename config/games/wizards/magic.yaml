disciplines:
  dark: {name: Dark, family: black, levels: &dear [{points: 30, cost: {gold: 400, gems: 30}}, {points: 90, cost: {gold: 1200, gems: 120}}, {points: 220, cost: {gold: 3000, gems: 300}}]}
  necromancy: {name: Necromancy, family: black, graveyard: true, levels: &usual [{points: 24, cost: {gold: 300, gems: 20}}, {points: 70, cost: {gold: 1000, gems: 100}}, {points: 180, cost: {gold: 2500, gems: 250}}]}
  summoning: {name: Summoning, levels: *usual}
  sorcery: {name: Sorcery, levels: *dear}
  construct: {name: Construct, levels: *usual}
  will: {name: Will, levels: *usual}
  fire: {name: Fire, family: druid, relic: SLA, levels: *usual}
  water: {name: Water, family: druid, relic: SSP, levels: *usual}
  earth: {name: Earth, family: druid, relic: SRO, levels: *usual}
  air: {name: Air, family: druid, relic: SSM, levels: *usual}

spells:
  FEA: {name: Fear, needs: {dark: 1}, effect: strike, power: 15, strength: 5, craft: 2, gems: 15}
  WCU: {name: "Wizard's Curse", needs: {dark: 2}, effect: curse, power: 1, craft: 5, gems: 80}
  PES: {name: Pestilence, needs: {dark: 3}, effect: plague, power: 30, presence: true, craft: 6, gems: 150}
  RSK: {name: Raise Skeletons, needs: {necromancy: 1}, effect: summon, unit: SKELE, power: 40, craft: 2, gems: 10, gems_each: 2}
  DRN: {name: Drain Life, needs: {necromancy: 2}, effect: strike, power: 40, strength: 8, craft: 4, gems: 50}
  RWI: {name: Raise Wights, needs: {necromancy: 3}, effect: summon, unit: WIGHT, power: 40, craft: 5, gems: 30, gems_each: 8}
  SPR: {name: Summon Sprites, needs: {summoning: 1}, effect: summon, unit: SPRIT, power: 20, craft: 2, gems: 10, gems_each: 2}
  SWO: {name: Summon Worms, needs: {summoning: 2}, effect: summon, unit: WORM, power: 25, craft: 4, gems: 20, gems_each: 7}
  SAN: {name: Summon Angels, needs: {summoning: 3}, effect: summon, unit: ANGEL, relic: SAI, power: 10, craft: 7, gems: 60, gems_each: 30}
  MMI: {name: Magic Missile, needs: {sorcery: 1}, effect: strike, power: 12, strength: 6, craft: 1, gems: 10}
  SCR: {name: Scry, needs: {sorcery: 1}, effect: scry, craft: 2, gems: 20}
  FMO: {name: Fast Move, needs: {sorcery: 2}, effect: enchant, bonus: {move: 2}, craft: 3, gems: 30, upkeep: 5}
  TEL: {name: Teleport, needs: {sorcery: 3}, effect: teleport, craft: 8, gems: 100, gems_each: 1}
  FSW: {name: Forge Sword, needs: {construct: 1}, effect: forge, artifact: MSW, craft: 2, gems: 40}
  FWT: {name: Carve Totem, needs: {construct: 2}, effect: forge, artifact: AEG, craft: 5, gems: 200}
  ALC: {name: Alchemy, needs: {construct: 2}, effect: conjure, goods: {gold: 600, mithril: 10}, craft: 4, gems: 80}
  GOL: {name: Animate Golems, needs: {construct: 3}, effect: summon, unit: GOLEM, power: 20, craft: 6, gems: 40, gems_each: 14}
  CAL: {name: Calm, needs: {will: 1}, effect: cheer, power: 8, presence: true, craft: 2, gems: 20}
  CWO: {name: Charm Wolves, needs: {will: 1}, effect: charm, unit: WOLF, power: 20, presence: true, craft: 3, gems: 40}
  COU: {name: Courage, needs: {will: 2}, effect: bless, power: 1, craft: 4, gems: 70}
  CTR: {name: Charm Trolls, needs: {will: 3}, effect: charm, unit: TROLL, power: 25, presence: true, craft: 6, gems: 200}
  FLB: {name: Flame Blades, needs: {fire: 1}, effect: enchant, bonus: {army_offence: 1}, craft: 3, gems: 30, upkeep: 10}
  CLA: {name: Create Spirit Lava, needs: {fire: 1}, effect: forge, artifact: SLA, craft: 4, gems: 150}
  FIR: {name: Fireball, needs: {fire: 2}, effect: strike, power: 50, strength: 20, craft: 4, gems: 100}
  SFE: {name: Summon Fire Elementals, needs: {fire: 3}, effect: summon, unit: FIREL, power: 20, craft: 6, gems: 40, gems_each: 14}
  WOW: {name: Walk on Water, needs: {water: 1}, effect: enchant, bonus: {walks_on_water: true}, craft: 2, gems: 20, upkeep: 5}
  CSP: {name: Create Spirit Sponge, needs: {water: 1}, effect: forge, artifact: SSP, craft: 4, gems: 150}
  HEA: {name: Healing Waters, needs: {water: 2}, effect: enchant, bonus: {heals: 40}, craft: 4, gems: 40, upkeep: 8}
  SWE: {name: Summon Water Elementals, needs: {water: 3}, effect: summon, unit: WATEL, power: 20, craft: 6, gems: 40, gems_each: 10}
  BOU: {name: Bounty, needs: {earth: 1}, effect: bounty, power: 100, presence: true, craft: 2, gems: 30}
  CRT: {name: Create Spirit Root, needs: {earth: 1}, effect: forge, artifact: SRO, craft: 4, gems: 150}
  SST: {name: Stone Skin, needs: {earth: 2}, effect: enchant, bonus: {army_defence: 2}, craft: 4, gems: 50, upkeep: 15}
  EQU: {name: Earthquake, needs: {earth: 3}, effect: quake, power: 75, presence: true, craft: 7, gems: 200}
  TAI: {name: Tailwind, needs: {air: 1}, effect: enchant, bonus: {move: 1}, craft: 2, gems: 15, upkeep: 3}
  CSM: {name: Create Spirit Smoke, needs: {air: 1}, effect: forge, artifact: SSM, craft: 4, gems: 150}
  LIG: {name: Lightning, needs: {air: 2}, effect: strike, power: 35, strength: 14, craft: 3, gems: 50}
  SAE: {name: Summon Air Elementals, needs: {air: 3}, effect: summon, unit: AIREL, power: 20, craft: 6, gems: 40, gems_each: 12}
  # Combined spells
  MIR: {name: Quagmire, needs: {water: 1, earth: 1}, effect: mire, power: 2, craft: 3, gems: 30}
  SOF: {name: Sword of Flame, needs: {fire: 1, construct: 2}, effect: forge, artifact: SOF, craft: 4, gems: 90}
  FLI: {name: Flight, needs: {air: 2, sorcery: 1}, effect: enchant, bonus: {fly: 4}, craft: 5, gems: 80, upkeep: 20}
  FST: {name: Firestorm, needs: {fire: 3, air: 2}, effect: strike, power: 150, strength: 20, craft: 8, gems: 250}
  SSE: {name: Summon Spectre, needs: {necromancy: 2, summoning: 2}, effect: summon, unit: SPECT, power: 20, craft: 5, gems: 30, gems_each: 12}
  SDE: {name: Summon Demons, needs: {dark: 2, summoning: 3}, effect: summon, unit: DEMON, power: 15, craft: 7, gems: 50, gems_each: 22}
  AMW: {name: Anti Magic Wall, needs: {sorcery: 1, construct: 1}, effect: wall, building: AMW, craft: 2, gems: 25}
  USH: {name: Ultimate Shield, needs: {sorcery: 2, construct: 2}, effect: shield, building: AMW, craft: 4, gems: 60}
  DLO: {name: Dark Lord, needs: {dark: 3, necromancy: 3, summoning: 2}, effect: charm, unit: DLORD, power: 1, craft: 9, gems: 1200}
  ARM: {name: Armageddon, needs: {dark: 3, necromancy: 3, summoning: 3, sorcery: 3, will: 3}, effect: armageddon, craft: 10, gems: 5000}
