"""Measures how well a model runs the game, on fixed stories and labelled actions."""
