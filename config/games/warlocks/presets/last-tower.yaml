about: "No victory by conquest: take every other Tower, or cast your level 3 spell"

victory:
  provinces: null
