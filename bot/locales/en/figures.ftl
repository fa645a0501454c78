## Commands.

cli-character = Keep characters of your own, to bring to any table.
cli-lookup = Show the figures of a fifth-edition spell or monster.
