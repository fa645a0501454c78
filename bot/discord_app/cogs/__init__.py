"""Slash commands. Each reads its interaction, sends a table one command and shows the answer."""
