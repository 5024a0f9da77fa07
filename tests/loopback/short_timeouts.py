"""`turnwarden` with its longest waits for Discord halved, for a test that has to sit them out."""

if __name__ == "__main__":
    from bot.cli import main
    from bot.host.service import delivery
    from cogs.common.api import timeouts
    from cogs.orders import inbox

    timeouts.REQUEST_SECONDS /= 2
    inbox.CLOSE_SECONDS /= 2
    delivery.DM_ATTEMPTS -= 1  # the wait doubles with each attempt
    main()
