goal: 3  # glens that win
turn_limit: 12
glens:
  A: {name: Affric, at: [0, -1]}
  C: {name: Clova, at: [1, -1]}
  S: {name: Shee, at: [1, 0]}
  L: {name: Lyon, at: [0, 0]}
  T: {name: Tilt, at: [0, 1]}
  E: {name: Etive, at: [-1, 1]}
  N: {name: Nevis, at: [-1, 0]}
