"""The pure half of the host: loading rules, playing turns and making reports. Workers run it, and it stores nothing."""
