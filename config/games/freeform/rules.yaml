# What every Freeform game starts from. A preset or a GM's file adds to it, and null removes an entry.
stats:
  items: {list: true, about: Things carried}
  conditions: {timed: true, about: Each runs out after its own number of turns}
