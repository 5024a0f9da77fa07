"""`python -m bot` is `turnwarden`."""

from bot.cli import main

if __name__ == "__main__":
    main()
