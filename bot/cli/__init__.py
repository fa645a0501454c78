"""Terminal play and the operator's commands."""
