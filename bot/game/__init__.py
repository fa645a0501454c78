"""The rules and the books: pure functions over frozen values, with no I/O and no async."""
