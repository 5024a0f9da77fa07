# From the project's folder, with DISCORD_TOKEN in .env:
#   docker compose -f docs/compose.yaml up --build --detach
name: turnwarden

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      TURNWARDEN_DATA: /data
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates

volumes:
  data:
