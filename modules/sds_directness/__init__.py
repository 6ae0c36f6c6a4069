"""Understands indirect answers and hints, and changes directness after Pragst and Ultes (2018)."""

from sds_directness.module import DirectnessModule

__all__ = ["DirectnessModule"]
