game: freeform
rules: {publish: auto}
position: {characters: {Ada: {stats: {conditions: {Poisoned: 1, Blessed: 3}}}}}
expect:
  position: {characters: {Ada: {stats: {conditions: {Poisoned: null, Blessed: 2}}}}}
