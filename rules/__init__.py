"""The games. Pure: no Discord, database, pictures or clock."""
