"""Headlines from an RSS or Atom feed."""

import html
import io
import logging
import re
import textwrap

from sds import Context, Result

from .web import Unavailable, fetch

log = logging.getLogger(__name__)
HEADLINES_A_TURN = 3
LONGEST_HEADLINE = 200  # characters
MARKUP = re.compile(r"<(script|style)\b.*?</\1>|</?[a-z][^<>]*>", re.IGNORECASE | re.DOTALL)


def read_news(context: Context) -> Result:
    return _read_from(context, 0)


def read_more_news(context: Context) -> Result:
    return _read_from(context, context.memory.get("headlines read", 0))


def _read_from(context: Context, first: int) -> Result:
    if not (url := context.settings["news_feed"].strip()):
        return Result(say="news_unset")
    try:
        headlines = _headlines(fetch(url))[first : first + HEADLINES_A_TURN]
    except Unavailable as error:
        log.warning("No news: %s", error)
        return Result(say="news_unreachable")
    if not headlines:
        return Result(say="no_more_headlines")
    sentences = (line if line[-1] in ".!?" else f"{line}." for line in headlines)
    return Result(
        say="more_headlines" if first else "headlines",
        values={"headlines": " ".join(sentences)},
        data={"headlines": headlines},
        memory={"headlines read": first + len(headlines)},
    )


def _headlines(feed: bytes) -> list[str]:
    import feedparser

    # As a stream, because feedparser takes bare bytes for the name of a file.
    entries = feedparser.parse(io.BytesIO(feed)).entries
    titles = (_plain(entry.get("title", "")) for entry in entries)
    if headlines := list(dict.fromkeys(filter(None, titles))):
        return headlines
    raise Unavailable("it is not an RSS or Atom feed with any headlines")


def _plain(title: str) -> str:
    text = html.unescape(MARKUP.sub("", title[: 10 * LONGEST_HEADLINE]))
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.shorten(printable, LONGEST_HEADLINE, placeholder="")
