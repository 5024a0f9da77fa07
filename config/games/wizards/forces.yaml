units:
  MIL: {name: Militia, race: humans, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  SPE: {name: Spearmen, race: humans, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  PALAD: {name: Paladins, race: humans, needs: [CAT], position: mounted, move: 3, offence: 5, defence: 5, cost: {gold: 60, iron: 8}, upkeep: {gold: 5, food: 2}}
  HDMIL: {name: Hill Dwarves Militia, race: hill_dwarves, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  HDSPE: {name: Hill Dwarves Spearmen, race: hill_dwarves, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  HDGUA: {name: Hill Dwarves Rune Guard, race: hill_dwarves, needs: [RUN], offence: 4, defence: 7, cost: {gold: 50, iron: 10}, upkeep: {gold: 5, food: 1}}
  HEMIL: {name: High Elf Militia, race: high_elves, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  HESPE: {name: High Elf Spearmen, race: high_elves, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  HEBOW: {name: High Elf Longbowmen, race: high_elves, needs: [MOO], position: ranged, move: 2, offence: 3, ranged: 7, defence: 3, cost: {gold: 50, wood: 20}, upkeep: {gold: 5, food: 1}}
  ORMIL: {name: Orc Militia, race: orcs, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  ORSPE: {name: Orc Spearmen, race: orcs, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  ORBER: {name: Orc Berserkers, race: orcs, needs: [PIT], move: 2, offence: 4, defence: 3, attacks: 2, cost: {gold: 45, iron: 5}, upkeep: {gold: 4, food: 2}}
  MIMIL: {name: Minotaur Militia, race: minotaurs, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  MISPE: {name: Minotaur Spearmen, race: minotaurs, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  MIAXE: {name: Minotaur Axemen, race: minotaurs, needs: [LAB], offence: 5, defence: 3, hits: 2, cost: {gold: 60, iron: 8}, upkeep: {gold: 5, food: 2}}
  AMTRI: {name: Amazons Tribesmen, race: amazons, offence: 1, defence: 2, cost: {gold: 10}, upkeep: {gold: 2, food: 1}}
  AMSPE: {name: Amazons Spearmen, race: amazons, offence: 1, defence: 3, cost: {gold: 10, wood: 10}, upkeep: {gold: 2, food: 1}}
  BIRDS: {name: Birds of Prey, race: amazons, needs: [AVI], position: anywhere, fly: 5, offence: 5, defence: 4, cost: {gold: 55, wood: 10}, upkeep: {gold: 5, food: 2}}
  SYMIL: {name: Sylph Militia, race: sylphs, position: anywhere, fly: 3, offence: 2, defence: 2, cost: {gold: 25}, upkeep: {gold: 3, food: 1}}
  DEMIL: {name: Dark Elf Militia, race: dark_elves, move: 2, offence: 3, defence: 2, cost: {gold: 20}, upkeep: {gold: 3, food: 1}}
  SCOUT: {name: Scouts, needs: [TAV], move: 3, offence: 1, defence: 1, scouts: true, cost: {gold: 20}, upkeep: {gold: 2, food: 1}}
  SWORD: {name: Swordsmen, needs: [BKS], offence: 3, defence: 3, cost: {gold: 25, iron: 4}, upkeep: {gold: 3, food: 1}}
  PIKE: {name: Pikemen, needs: [BAR], offence: 2, defence: 5, cost: {gold: 25, wood: 5, iron: 3}, upkeep: {gold: 3, food: 1}}
  ARCHR: {name: Archers, needs: [ARC], position: ranged, offence: 1, ranged: 4, defence: 2, cost: {gold: 20, wood: 10}, upkeep: {gold: 3, food: 1}}
  CAVAL: {name: Cavalry, needs: [STA], position: mounted, move: 3, offence: 4, defence: 3, cost: {gold: 40, iron: 4}, upkeep: {gold: 4, food: 2}}
  KNIGH: {name: Knights, needs: [STA, CA3], position: mounted, move: 3, offence: 6, defence: 6, cost: {gold: 80, iron: 12}, upkeep: {gold: 6, food: 2}}
  CHAMP: {name: Mithril Champions, needs: [CA4], move: 2, offence: 7, defence: 9, cost: {gold: 110, mithril: 4}, upkeep: {gold: 8, food: 1}}
  STORM: {name: Storm Giants, needs: [CA5], move: 2, offence: 7, defence: 6, attacks: 2, hits: 3, cost: {gold: 220, mithril: 6}, upkeep: {gold: 14, food: 4}}
  CATAP: {name: Catapults, needs: [WOR], position: ranged, offence: 1, ranged: 8, defence: 1, attacks: 2, bulk: 5, cost: {gold: 90, wood: 40, iron: 5}, upkeep: {gold: 6, food: 1, wood: 1}}
  CLERC: {name: Clerics, needs: [CHR], position: behind, offence: 1, defence: 2, heals: 5, cost: {gold: 70}, upkeep: {gold: 6, food: 1}}
  APPRE: {name: Apprentices, needs: [LIB], position: behind, offence: 1, defence: 1, research: 1, cost: {gold: 100}, upkeep: {gold: 25, food: 1}}
  BUILD: {name: Builders, needs: [LMI], position: behind, offence: 1, defence: 1, builds: 3, cost: {gold: 20}, upkeep: {gold: 1, food: 1, wood: 1, stone: 1}}
  # Mercenaries
  ORWOL: {name: Orc Wolf Riders, type: hired, position: mounted, move: 3, offence: 4, defence: 3, cost: {gold: 45}, upkeep: {gold: 5, food: 1}}
  XBOW: {name: Free Crossbowmen, type: hired, position: ranged, offence: 2, ranged: 5, defence: 3, cost: {gold: 45}, upkeep: {gold: 5, food: 1}}
  LIZAR: {name: Lizardmen, type: hired, swims: true, move: 2, offence: 3, defence: 4, cost: {gold: 40}, upkeep: {gold: 4, food: 1}}
  OGRE: {name: Ogres, type: hired, offence: 5, defence: 3, hits: 2, cost: {gold: 80}, upkeep: {gold: 7, food: 3}}
  # Summoned and undead
  SPRIT: {name: Sprites, type: summoned, position: anywhere, fly: 4, offence: 2, defence: 3, scouts: true, upkeep: {gems: 1}}
  WORM: {name: Worms, type: summoned, position: anywhere, tunnel: 3, offence: 5, defence: 4, hits: 2, upkeep: {gems: 1}}
  GOLEM: {name: Golems, type: summoned, offence: 5, defence: 7, hits: 3, upkeep: {gems: 2}}
  FIREL: {name: Fire Elementals, type: summoned, move: 2, offence: 8, defence: 4, attacks: 2, hits: 2, upkeep: {gems: 2}}
  WATEL: {name: Water Elementals, type: summoned, swims: true, move: 3, offence: 5, defence: 6, hits: 2, upkeep: {gems: 2}}
  AIREL: {name: Air Elementals, type: summoned, position: anywhere, move: 2, fly: 6, offence: 6, defence: 5, hits: 2, upkeep: {gems: 2}}
  ANGEL: {name: Angels, type: summoned, position: anywhere, move: 2, fly: 5, offence: 9, defence: 9, attacks: 2, hits: 3, heals: 3, upkeep: {gems: 4}}
  DEMON: {name: Demons, type: summoned, move: 2, offence: 9, defence: 6, attacks: 2, hits: 3, upkeep: {gems: 3}}
  SKELE: {name: Skeletons, type: undead, move: 2, offence: 3, defence: 4, upkeep: {gems: 1}}
  WIGHT: {name: Wights, type: undead, move: 2, offence: 6, defence: 6, hits: 2, upkeep: {gems: 1}}
  SPECT: {name: Spectres, type: undead, position: anywhere, move: 2, fly: 4, offence: 6, defence: 8, hits: 2, upkeep: {gems: 2}}
  # Monsters
  WOLF: {name: Wolves, type: wandering, move: 2, offence: 2, defence: 1}
  GOBLN: {name: Goblins, type: wandering, offence: 1, defence: 2}
  GHOUL: {name: Ghouls, type: wandering, offence: 2, defence: 2}
  TROLL: {name: Trolls, type: wandering, offence: 5, defence: 4, hits: 2}
  SERP: {name: Sea Serpents, type: wandering, swims: true, offence: 3, defence: 3}
  HARPY: {name: Harpies, type: wandering, position: anywhere, fly: 3, offence: 3, defence: 3}
  BORER: {name: Rock Borers, type: wandering, position: anywhere, tunnel: 2, offence: 3, defence: 4}
  DLORD: {name: Dark Lord, type: wandering, offence: 20, defence: 14, attacks: 12, hits: 45}

ships:
  FSH: {name: Fishing Boat, needs: [DOC], cost: {gold: 200, wood: 100}, crew: 5, move: 3, defence: 2, hits: 2, fishing: 40}
  TRA: {name: Transport, needs: [DOC], cost: {gold: 400, wood: 200}, crew: 10, move: 4, offence: 1, defence: 3, hits: 5, capacity: 80}
  GAL: {name: Galley, needs: [DOC, BKS], cost: {gold: 600, wood: 300, iron: 20}, crew: 20, move: 5, offence: 5, defence: 4, attacks: 4, hits: 8, capacity: 20}
  GLN: {name: Galleon, needs: [SHY], cost: {gold: 1000, wood: 500, iron: 40}, crew: 25, move: 5, offence: 4, defence: 5, attacks: 3, hits: 12, capacity: 250, fishing: 20}
  BAT: {name: Battleship, needs: [SHY, BKS], cost: {gold: 1600, wood: 600, iron: 200}, crew: 40, move: 5, offence: 8, defence: 7, attacks: 8, hits: 20}

classes:
  warrior: {name: Warrior, attributes: {offence: 7, defence: 7, leadership: 5, intelligence: 2, spellcraft: 1}, attacks: 3, hits: 6, cost: 500, upkeep: 30, army: {SWORD: 8}, bonus: {army_offence: 1}}
  knight: {name: Knight, position: mounted, move: 4, attributes: {offence: 6, defence: 8, leadership: 8, stealth: 1, spellcraft: 2}, hits: 6, cost: 700, upkeep: 40, army: {CAVAL: 6}, bonus: {army_defence: 1}}
  ranger: {name: Ranger, position: ranged, move: 4, attributes: {offence: 6, awareness: 8, dexterity: 7, stealth: 6}, cost: 450, upkeep: 25, army: {ARCHR: 8}, bonus: {army_defence: 2}, terrain: forest}
  barbarian: {name: Barbarian, attributes: {offence: 9, dexterity: 6, intelligence: 1, spellcraft: 1}, attacks: 3, hits: 6, cost: 450, upkeep: 25, army: {SWORD: 6}, bonus: {army_offence: 2}, terrain: hills}
  mage: {name: Mage, position: behind, attributes: {offence: 2, defence: 3, intelligence: 9, spellcraft: 8}, attacks: 1, hits: 3, cost: 600, upkeep: 35, army: {PIKE: 4}, bonus: {research: 4}}
  priest: {name: Priest, position: behind, attributes: {offence: 3, defence: 5, intelligence: 7, leadership: 6, spellcraft: 5}, attacks: 1, cost: 500, upkeep: 30, army: {CLERC: 2}, bonus: {heals: 15}}
  thief: {name: Thief, move: 4, attributes: {stealth: 8, dexterity: 9, awareness: 7, intelligence: 5, leadership: 1}, hits: 3, cost: 400, upkeep: 20, army: {SCOUT: 2}, espionage: true}
  spy: {name: Spy, move: 5, attributes: {stealth: 10, awareness: 8, intelligence: 7, offence: 3, leadership: 1}, hits: 3, cost: 450, upkeep: 25, army: {SCOUT: 2}, espionage: true}
  admiral: {name: Admiral, attributes: {leadership: 9, intelligence: 6}, cost: 500, upkeep: 30, army: {LIZAR: 5}, bonus: {army_defence: 1}, naval: true}
  pirate: {name: Pirate, attributes: {offence: 7, dexterity: 7, leadership: 6}, attacks: 3, cost: 450, upkeep: 25, army: {LIZAR: 5}, naval: true}

artifacts:
  MSW: {name: Magic Sword, slot: weapon, bonus: {attributes: {offence: 2}}}
  SOF: {name: Sword of Flame, slot: weapon, bonus: {attributes: {offence: 4}}}
  TRY: {name: Tryvorn Lance, slot: weapon, bonus: {attributes: {offence: 5, leadership: 2}}}
  LEA: {name: Shadow Leathers, slot: armour, bonus: {attributes: {defence: 1, stealth: 2}}}
  PLA: {name: Mithril Plate, slot: armour, bonus: {attributes: {defence: 4}}}
  DRA: {name: Dragon Mail, slot: armour, bonus: {attributes: {defence: 6}}}
  TSH: {name: Tower Shield, slot: shield, bonus: {attributes: {defence: 2}}}
  MSH: {name: Mirror Shield, slot: shield, bonus: {attributes: {defence: 3, awareness: 1}}}
  SBO: {name: Striding Boots, slot: boots, bonus: {move: 1}}
  WBO: {name: Winged Boots, slot: boots, bonus: {fly: 3}}
  GOM: {name: Gauntlets of Might, slot: gloves, bonus: {attributes: {offence: 2}}}
  GOD: {name: Gloves of Deftness, slot: gloves, bonus: {attributes: {dexterity: 3}}}
  HOM: {name: Helm of Command, slot: helm, bonus: {attributes: {leadership: 3}}}
  CIR: {name: Circlet of Wit, slot: helm, bonus: {attributes: {intelligence: 3, spellcraft: 1}}}
  CRO: {name: Crown of Stars, slot: helm, bonus: {attributes: {leadership: 3, spellcraft: 3}}}
  BAN: {name: War Banner, bonus: {army_offence: 1}}
  AEG: {name: Warding Totem, slot: shield, bonus: {army_defence: 1}}
  CHA: {name: Healing Chalice, bonus: {heals: 10}}
  TOM: {name: Tome of Lore, bonus: {research: 3}}
  CLK: {name: Cloak of Dusk, bonus: {attributes: {stealth: 3}}}
  SPY: {name: Spyglass, bonus: {attributes: {awareness: 3}}}
  SLA: {name: Spirit Lava}
  SSM: {name: Spirit Smoke}
  SSP: {name: Spirit Sponge}
  SRO: {name: Spirit Root}
  SAI: {name: Saint Relics}
