"""Exports a session as a file, with nothing private in it until the host opens the secrets."""
