about: "Fog of war: a Warlock sees only their own and bordering land, and can scry the rest"

fog: true
