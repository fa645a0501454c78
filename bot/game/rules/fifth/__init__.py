"""The `5e` rules: the System Reference Document 5.1."""
