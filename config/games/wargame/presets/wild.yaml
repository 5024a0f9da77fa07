about: Starts fall anywhere at all, as in 1991, even in the desert or next door.
starts: {apart: 1, least_production: 0}
