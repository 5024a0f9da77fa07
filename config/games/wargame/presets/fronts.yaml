about: Armies advance two steps a year at most, and forces can join, so front lines form.
supply: 2
merge_forces: true
