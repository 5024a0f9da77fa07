game: freeform
preset: nations
title: The Moot
stats:
  fame: {start: 1d4, min: 0, each_turn: fame + 1}
actions:
  boast: {about: Buys fame, cost: {gold: 1}, most: 1, do: fame +2}
ballots:
  moot: {question: "What does the moot decree?", options: [Peace, Tribute], voters: anyone, write_ins: true, tie: lot}
