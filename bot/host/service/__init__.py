"""What keeps the host going unattended: the timers, the outbox's delivery and the daily backup."""
