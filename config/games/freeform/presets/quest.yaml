# The GM writes with /gm narrate, offers choices with /ballot ask, and ends the story with /gm edit win nobody.
title: The quest
about: One story, steered by the votes and write-ins of anyone in the channel. Nobody needs to join.
seats: {least: 0}
prose: {most: 0}

ballots:
  story: {question: "What happens next?", voters: anyone, write_ins: true, approval: true, tie: gm}

stats:
  items: null
  conditions: null
