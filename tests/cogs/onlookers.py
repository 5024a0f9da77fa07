"""Searches all that the bot has sent for what would show a player to anyone else."""

import json
import re


def leaks(table, players):
    """The requests and files that hold a player's id or name, but for their own DMs and their own private replies.

    Every request counts, so an edit that was later overwritten is found, and so are suggestions, forms and threads.
    """
    backend, found = table.env.backend, []
    asked = {each.token: each for each in backend.interactions.values()}
    dms = {str(who.user.dm_channel.id): who.id for who in players}
    sent = []
    for request in backend.http_requests:
        parts = request.path.strip("/").split("/")
        if request.method == "GET" or request.path == "/users/@me/channels":
            continue
        interaction = next((asked[part] for part in parts if part in asked), None)
        reader = interaction.user_id if interaction else dms.get(parts[1])
        sent.append((reader, f"{request.path} {json.dumps(request.json, ensure_ascii=False)}"))
    sent += [(None, data.decode(errors="replace")) for data in backend.cdn._blobs.values()]
    for who in players:
        sign = re.compile(f"{who.id}|{who.name}", re.IGNORECASE)
        found += [(who.name, text[:400]) for reader, text in sent if reader != who.id and sign.search(text)]
    for message in table.channel.history():  # Discord heads a public reply with who used the command
        user = message.interaction_metadata and message.interaction_metadata.user
        if user and not message.flags.ephemeral and user.id in dms.values():
            found.append((user.name, message.content))
    return found
