"""Rapport: the conversational strategies of Zhao et al. (2016), and fitting social moves."""

from sds_rapport.module import RapportModule

__all__ = ["RapportModule"]
