# After the Imperium Offtopicum and Never Ending Stories games of the CivFanatics forums.
about: Rule a nation. Claim land, raise armies, and send the GM your secret plans.
title: Nations
seats: {least: 2, most: 20}
calendar: {seasons: [Spring, Autumn], year: 1200}
ask: [Government, Faith]
stats:
  gold: {start: 10, min: 0, secret: true, each_turn: gold + 2 * provinces + 2 * economy - armies}
  armies: {start: 2, min: 0, about: Each costs 1 gold a turn}
  economy: {ladder: [poor, stable, rich, booming], start: stable, about: Each rung above poor brings 2 gold a turn}
  projects: {timed: true, secret: true, about: Works that take some turns}
  notes: {text: true, secret: gm}
  conditions: null
province_stats:
  fort: {min: 0, max: 3, about: It adds to the defence of its province}
actions:
  recruit: {about: Raises an army, cost: {gold: 4}, do: armies +1}
  fortify: {about: Raises a province's fort by 1, target: own province, needs: target.fort < 3, cost: {gold: 3}, do: fort +1}
  invest: {about: Raises your economy a rung, needs: economy < booming, cost: {gold: 12}, most: 1, do: economy +1}
  claim:
    about: Takes a free province beside yours
    target: free neighbour
    cost: {gold: 2}
    most: 3
    do: take
    contested: 1d6
  invade:
    about: Spends an army, and takes the province on a d6 of 4 or more, plus its fort
    target: enemy neighbour
    cost: {armies: 1}
    most: 3
    when: 1d6 >= 4 + target.fort
    do: take
    contested: 1d6 + armies
prose: {most: 3}
roll: {dice: 1d6, table: {1: Disaster, 2-3: Failure, 4-5: Success, 6: Triumph}}
map: {generate: 60}
out: provinces == 0
win: provinces >= 0.6 * all_provinces or players == 1
