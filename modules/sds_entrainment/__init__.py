"""Entrainment: the Dialog Adaptation Score of Hu et al. (2018), and replies that aim for it."""

from sds_entrainment.module import EntrainmentModule

__all__ = ["EntrainmentModule"]
