"""One order language for every game. A game declares each kind of order once, and the rest is derived.

| Module        | Job                                                                                    |
|---------------|----------------------------------------------------------------------------------------|
| `slots`       | The blanks in an order: how each is read and written, and its legal values             |
| `forms`       | The notation for an order's wording, such as `build {kind} in {place}`                 |
| `declaration` | `OrderType`: an order's forms, slots and check                                         |
| `parser`      | Fits typed words to the forms, giving a `match`; `positional` does so without a search |
| `reader`      | Finds the orders on one line. `rules.core.typed.message` takes the whole message apart |
| `plan`        | A draft's dry run, which says what is legal                                            |
| `validator`   | Adds typed orders to a draft, and asks when several meanings are legal                 |
| `menu`        | The panel's choices, and so autocomplete                                               |
| `commands`    | Slash commands                                                                         |
| `language`    | `Language`: all of a game's orders, and the way in to all of the above                 |
| `edits`       | A GM's edits, which are declared and parsed as orders are                              |
"""
