# After Roll to Dodge, as it is played on the Bay 12 forums.
about: Play one character. Say what you try, and a d6 says how it goes.
title: The adventure
seats: {least: 1, most: 12}
ask: [Calling, Looks, Goal]
stats:
  health: {start: 10, min: 0, max: 10}
  glory: {start: 0, about: The GM awards it}
  luck: {start: 2, min: 0, secret: true}
  edge: {each_turn: 0, secret: true, about: It adds to this turn's roll}
  items: {start: [Torch, Rope]}
  notes: {text: true, secret: gm}
actions:
  push: {about: Adds 1 to this turn's roll, cost: {luck: 1}, most: 1, do: edge +1}
  rest: {about: Heals you by 1, needs: health < 10, most: 1, do: health +1}
  tend: {about: Heals another by 1d3, target: other player, most: 1, cost: {luck: 1}, do: target health +1d3}
prose: {most: 1, public: true}
roll:
  dice: 1d6 + edge
  table: {1: Disaster, 2: Failure, 3: Partial success, 4: Success, 5: Perfect, 6: Too much}
score: glory
out: health <= 0
win: glory >= 10
