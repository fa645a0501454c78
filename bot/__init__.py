"""Tablekeep: tabletop role-playing sessions with an AI game master and AI players."""
