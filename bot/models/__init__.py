"""Chat models: endpoints, the embedded runtime, retries and budgets."""
