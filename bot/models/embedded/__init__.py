"""The model that runs when no endpoint is set: fetching it, converting it and serving it."""
