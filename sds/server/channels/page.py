"""The page, and what it has to know of the server."""

from html import escape
from pathlib import Path
from string import Template

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from sds.server.service import Served

router = APIRouter(tags=["Page"])

FILES = Path(__file__).parents[1] / "page"


class About(BaseModel):
    domain: str
    language: str
    modules: tuple[str, ...]
    voice: bool
    words: dict[str, str]


@router.get("/", include_in_schema=False)
def index(service: Served) -> HTMLResponse:
    """In the domain's language, before any script has run."""
    words = service.words | {"language": service.conversations.agent.domain.language}
    page = Template((FILES / "index.html").read_text(encoding="utf-8"))
    return HTMLResponse(page.substitute({name: escape(text) for name, text in words.items()}))


@router.get("/about")
async def about(service: Served) -> About:
    agent = service.conversations.agent
    return About(
        domain=agent.domain.name,
        language=agent.domain.language,
        modules=agent.modules,
        voice=bool(service.calls),
        words=service.words,
    )
