"""One asyncio task a session, and a module for each kind of scene."""
