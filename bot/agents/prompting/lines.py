"""Quotes and joins the lines of a prompt."""

import json


def as_data(text: str) -> str:
    """Quote a person's words on one line, so that they cannot pass for a line of the prompt."""
    return json.dumps(" ".join(text.split()), ensure_ascii=False)


def block(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))
