"""A module for each role that a model plays, with prompt assembly and the guard."""
