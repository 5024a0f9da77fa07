"""What the cogs share. Each part imports only those after it: slash, context, ui, base, api, text."""
