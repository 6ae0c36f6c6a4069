"""Pragst and Ultes (2018): exchanging an utterance for one of the opposite directness."""
