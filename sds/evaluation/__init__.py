"""Measures engines on labelled corpora."""
