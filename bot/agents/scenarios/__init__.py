"""Compiles an adventure in prose into a campaign that points at its passages."""
