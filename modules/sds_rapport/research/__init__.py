"""Training and evaluation. Nothing here is imported during a conversation."""
