about: A blank game. Players write what they do, and the GM rules on it.
