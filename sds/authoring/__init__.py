"""Tools for the people who write domains: start one, import one, check it and reload it."""
