about: Armies advance two steps a year at most, and forces can join, so front lines form.
supply: 2
merge_forces: true
starts: {purse: 18} # a long war adds to the edge of playing early
