"""Finding and reading campaigns."""
