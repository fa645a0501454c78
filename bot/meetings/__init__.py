"""Scheduled sessions: when they are, and who is coming. Nothing here does any I/O."""
