"""Prints results and errors, and sets the exit status."""

import json
import sys
from typing import NoReturn

import regex

from bot.errors import UserError
from bot.locales import Language

BAD_INPUT, MODEL_UNUSABLE, INTERRUPTED = 2, 3, 130
_CONTROL = regex.compile(r"[^\P{Cc}\n]")


def show(*lines: str) -> None:
    """Print lines without control characters, with which a file could take over the terminal."""
    print(_CONTROL.sub("", "\n".join(lines)), flush=True)


def show_notes(*lines: str) -> None:
    """Do `show` on standard error."""
    for line in lines:
        print(_CONTROL.sub("", line), file=sys.stderr)


def print_json(content: object) -> None:
    print(json.dumps(content, ensure_ascii=False, indent=2))


def fail(error: UserError, language: Language) -> NoReturn:
    """Print the error on one line and exit with its status."""
    from bot.models.interface import ModelUnusable  # Slow to import, and only needed here.

    print(f"tablekeep: {error.words(language)}", file=sys.stderr)
    sys.exit(MODEL_UNUSABLE if isinstance(error, ModelUnusable) else BAD_INPUT)
