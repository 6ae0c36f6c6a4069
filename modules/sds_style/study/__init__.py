"""User studies: who gets which way of choosing a style, what they said, and what they thought."""

from sds_style.study.design import Design
from sds_style.study.participants import Participant, Study
from sds_style.study.session import Session

__all__ = ["Design", "Participant", "Session", "Study"]
