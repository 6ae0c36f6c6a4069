"""Reads on past a faulty slot, task or template, so that all mistakes are found in one go."""

from dataclasses import replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from sds.domain.schema import DomainFile, TemplatesFile
from sds.errors import Mistakes, SdsError
from sds.textfiles import Document

Shape = TypeVar("Shape", DomainFile, TemplatesFile)
STAND_INS = {"slots": "text", "tasks": ""}  # they keep the name known, and cause no more mistakes


def salvage(document: Document, shape: type[Shape], mistakes: list[SdsError]) -> Shape:
    """Parse a file, adding to `mistakes`. Raises them if it is too broken to go on with."""
    try:
        return document.parse(shape)
    except Mistakes as found:
        if not isinstance(document.data, dict):
            raise
        mended = {key: _mend(shape, key, value) for key, value in document.data.items()}
        if not _fits(shape, mended):
            raise
        mistakes += found.errors
        return replace(document, data=mended).parse(shape)


def _mend(shape: type[BaseModel], key: str, value: Any) -> Any:
    if shape is TemplatesFile:
        return value if _fits(shape, {key: value}) else "?"
    if key not in STAND_INS or not isinstance(value, dict):
        return value
    return {
        name: entry if _fits(shape, {key: {name: entry}}) else STAND_INS[key]
        for name, entry in value.items()
    }


def _fits(shape: type[BaseModel], data: Any) -> bool:
    try:
        shape.model_validate(data)
    except ValidationError:
        return False
    return True
