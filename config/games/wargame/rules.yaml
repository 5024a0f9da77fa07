# The Wargame's numbers. House rules are laid over these, key by key.
first_year: 1901
turn_limit: null              # in years; the highest income then wins

terrains:                     # `look` is how the map draws it
  desert: {name: desert, letter: d, production: 1, defence: 1, look: desert}
  mountain: {name: mountain, letter: ^, production: 2, defence: 3, look: mountains}
  forest: {name: forest, letter: f, production: 3, defence: 3, look: forest}
  arable: {name: arable, letter: ., production: 4, defence: 2, look: farmland}
  city: {name: city, letter: C, production: 5, defence: 3, look: urban}

top_tech: 6
units:                        # `models` names the type at tech 1, 2, 3...
  infantry:
    attack: 2
    defence: 2
    models: [Militia, Riflemen, Machine Gunners, Stormtroops, Motor Rifles, Commandos]
  cavalry:
    attack: 3
    defence: 1
    models: [Lancers, Dragoons, Armoured Cars, Light Tanks, Heavy Tanks, Battle Tanks]
  artillery:
    attack: 1
    defence: 3
    models: [Cannon, Field Guns, Howitzers, Siege Guns, Mobile Guns, Rockets]
  fighters:
    attack: 5
    models: [Scouts, Biplanes, Monoplanes, Interceptors, Jets, Strike Jets]
  bombers:
    models: [Airships, Night Raiders, Dive Bombers, Heavy Bombers, Jet Bombers, Stealth Bombers]
  air_defence:
    models: [Balloons, Searchlights, Pom-poms, Flak, Radar Flak, Missiles]
  navy:
    models: [Gunboats, Destroyers, Cruisers, Dreadnoughts, Battleships, Carriers]
  submarines:
    models: [Submersibles, Coastal Boats, U-boats, Wolf Packs, Snorkel Boats, Nuclear Boats]
  merchants:
    models: [Clippers, Steamers, Freighters, Convoys, Tankers, Container Ships]

combat:                       # per cent, but for least_loss
  lowest_roll: 50
  highest_roll: 150
  winner_loses: 50            # of loser ÷ winner
  least_loss: 1               # land units that a won attack costs; at 0, one unit can take a continent
  attrition: 25               # units lost at sea and in the air, of the enemy's rolled strength

income:
  merchant: 1                 # for each ship
  merchant_cap: 100           # per cent of income from land
  bombing_cap: 50             # likewise

starts:
  apart: 5                    # steps between any two, where the map has room
  least_production: 3
  purse: 8                    # money that the last to play begins with; the first has none, and the rest their share

merge_forces: false           # true: a redeployed force joins the one it meets, instead of changing places with it
supply: null                  # steps that a go's attacks can reach from the land held as it began

computers: [Aldovia, Borduna, Carpathia, Drakmark, Estravia, Florenza, Grenwald, Halvaria]
