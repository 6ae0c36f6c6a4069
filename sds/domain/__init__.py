"""Domains: what a designer writes, and the form that the stages use it in."""

from sds.domain.loader import load_domain
from sds.domain.model import Domain

__all__ = ["Domain", "load_domain"]
