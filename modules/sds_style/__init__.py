"""Communication style adaptation, after Miehle, Minker and Ultes (2022)."""

from sds_style.module import StyleModule

__all__ = ["StyleModule"]
