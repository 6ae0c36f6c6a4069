"""Analysing corpora. Nothing here is imported during a conversation."""
