about: Two teams, whose members cross each other's land, plan together and win together

teams: 2
trade_limits:               # or a team would pour everything into one Warlock's spell
  mana: 10
  research: 10
