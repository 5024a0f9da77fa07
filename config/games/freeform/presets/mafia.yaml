# After Dimitry Davidoff's Mafia, as forums play it.
title: Mafia
about: Some of you are killers. Vote one player out each day, and try to live through each night.
seats: {least: 5, most: 25}
publish: auto
prose: {most: 0}

phases:
  day: {}
  night: {secret: true, length: 24 hours}

ballots:
  accusation:
    question: Who is voted out today?
    phases: [day]
    seats: true
    options: [Nobody]
    majority: true
    tie: nobody
    do: out

roles:
  mafioso: {faction: mafia, count: (players + 1) / 4, about: "Each night, choose someone to kill."}
  cop: {faction: town, count: 1, about: "Each night, investigate someone to learn their side."}
  doctor: {faction: town, count: players >= 6, about: "Each night, protect someone else from being killed."}
  villager: {faction: town, about: "You have your voice and your vote, and nothing to do at night."}

factions:
  town: {wins: mafia == 0, about: "The town wins when all the mafia are out."}
  mafia:
    wins: mafia >= town
    about: The mafia win when they are as many as the town.
    thread: true
    shares: [kill]

stats:
  items: null
  conditions: null
  protected: {secret: gm, each_turn: 0}

# Played in this order, so a cop who is killed still learns what they asked.
actions:
  protect:
    {roles: [doctor], phases: [night], target: other player, most: 1, do: target protected = 1, about: Saves them tonight}
  investigate:
    {roles: [cop], phases: [night], target: other player, most: 1, do: learn faction, about: Tells you their side}
  kill:
    roles: [mafia]
    phases: [night]
    target: other player
    most: 1
    when: not target.protected
    do: out target
    about: Puts them out, unless they are protected
