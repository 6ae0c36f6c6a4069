"""Simulated users, for measuring how well a domain survives mishearing."""
