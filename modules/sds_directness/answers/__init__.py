"""Reads a reply to a yes/no question with a cross-encoder, and trains and measures it."""
