"""The two ways to show a session in a terminal: as a story, and as JSON lines."""

import sys
from collections.abc import Sequence
from typing import Protocol

import regex
from rich.cells import cell_len
from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from bot.exports.jsonl import as_json
from bot.game.session import events as ev
from bot.locales import Catalogue
from bot.presentation.events import Line, citations, deeds
from bot.presentation.rolls import verdict_of

MAX_WIDTH = 92
SENTENCE_SECONDS = 8
COLOURS = ("cyan", "magenta", "green", "blue", "bright_red", "bright_cyan")
MARKS = {"success": ("✔", "green"), "failure": ("✘", "red"), "costly": ("✔", "yellow")}
_CONTROLS = regex.compile(r"[^\P{Cc}\n]")
_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}"
_UNBREAKABLE = regex.compile(
    rf"\n|[^\S\n]+|[「『（]?(?:[{_CJK}]|[^\s{_CJK}「『（]+)[、。！？」』）ー]*|."
)


class Screen(Protocol):
    is_for_people: bool

    def show(self, line: Line) -> None: ...

    def recall(self, story: Sequence[Line], delivered: int) -> None:
        """Show a returning reader where the story stood."""

    def prompt(self, seat: str, options: Sequence[str]) -> None: ...

    def aside(self, text: str) -> None:
        """Show a message that is not part of the story."""

    def show_work(self, name: str, seconds: float) -> None:
        """Show whom the story has been waiting for, until `clear_work`."""

    def clear_work(self) -> None: ...

    def close(self) -> None: ...


class JsonScreen:
    is_for_people = False

    def show(self, line: Line) -> None:
        print(as_json(line), flush=True)

    def recall(self, story: Sequence[Line], delivered: int) -> None:
        pass

    def prompt(self, seat: str, options: Sequence[str]) -> None:
        pass

    def aside(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def show_work(self, name: str, seconds: float) -> None:
        pass

    def clear_work(self) -> None:
        pass

    def close(self) -> None:
        pass


class StoryScreen:
    """Shows the story as styled text.

    It wraps lines itself, because a narration arrives in pieces that share a line.
    """

    is_for_people = True

    def __init__(self, say: Catalogue) -> None:
        self._say = say
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._width = min(self._console.width, MAX_WIDTH) - 1
        self._column = 0
        self._last_kind = self._last_speaker = ""
        self._colours: dict[str, str] = {}
        self._spinner = self._console.status("", spinner_style="dim", refresh_per_second=4)
        self._has_noted_work = False

    def show(self, line: Line) -> None:
        match line.event:
            case _ if line.to:
                heading = self._say("confided-heading", seat=self._say.listed(line.to))
                told = (
                    self._say("prompt-about", name=line.title, text=line.text)
                    if line.title
                    else line.text
                )
                self._note(self._say("prompt-about", name=heading, text=told), "◆", "italic")
            case (
                ev.Recapped()
                | ev.QuestGiven()
                | ev.SceneEntered()
                | ev.DiscussionClosed()
                | ev.Judged()
            ):
                self._colours.setdefault(line.speaker, "yellow")
                self._rule(line.title, "bold yellow")
                self._write(line.text)
            case ev.RoundOpened(of=1):
                return
            case ev.RoundOpened():
                self._rule(line.text, "dim")
            case (
                ev.Introduced()
                | ev.Declared()
                | ev.Talked()
                | ev.Answered()
                | ev.Queried()
                | ev.DiscussionOpened()
                | ev.SpeechGiven()
            ):
                self._speech(line)
                for source in citations(line.event):
                    self._write(f"\n{source}", "dim", indent=2)
            case ev.Narrated(opens_paragraph=False) if self._is_same_voice(line):
                self._write(self._say("sentence-gap") * bool(self._column) + line.text)
            case ev.Narrated():
                self._speech(line)
            case ev.Shown():
                self._rule(line.title, "yellow")
                self._write(line.text, "italic")
            case ev.Resolved() | ev.AutomaticRoll():
                self._note(line.text, *MARKS.get(verdict_of(line.event), ("·", "dim")))
            case ev.Revealed():
                self._note(line.text, "★", "bright_magenta")
            case ev.Ended(goes_on=goes_on):
                self._rule(line.title or self._say("the-end"), "bold yellow")
                how = self._say("terminal-next-time") if goes_on else ""
                self._write(self._say.prose([line.text, how]), "bold")
            case ev.Awaited() | ev.Paused():
                return
            case _:
                self._note(line.text, "·", "dim")
        self._last_kind = "narration" if line.kind == "narration" else self._last_kind

    def recall(self, story: Sequence[Line], delivered: int) -> None:
        seen = [line for line in story if line.seq <= delivered]
        for line in seen:
            if line.round >= seen[-1].round - 1:
                self.show(line)

    def prompt(self, seat: str, options: Sequence[str]) -> None:
        self.aside("\n".join(options))
        self._console.print(Text(f"{_CONTROLS.sub('', seat)}> ", "bold"), end="")
        if not sys.stdin.isatty():
            self._console.print()

    def aside(self, text: str) -> None:
        self._begin("aside")
        self._write(text, "dim")
        self._end_line()

    def show_work(self, name: str, seconds: float) -> None:
        """Show a spinner, unless a narration may go on in its line.

        A pipe cannot take a line back, so there a long wait is noted once, on standard error.
        """
        if self._last_kind == "narration" and seconds < SENTENCE_SECONDS:
            return
        self._end_line()
        thinking = _CONTROLS.sub("", self._say("terminal-thinking", name=name))
        if self._console.is_terminal:
            elapsed = self._say("terminal-seconds", seconds=int(seconds))
            self._spinner.update(Text(f"{thinking} {elapsed}", "dim"))
            self._spinner.start()
        elif seconds >= SENTENCE_SECONDS and not self._has_noted_work:
            print(thinking, file=sys.stderr, flush=True)
            self._has_noted_work = True

    def clear_work(self) -> None:
        self._spinner.stop()
        self._has_noted_work = False

    def close(self) -> None:
        self._end_line()

    def _rule(self, title: str, style: str) -> None:
        self._begin("rule")
        title_text = Text(_CONTROLS.sub("", title), style)
        self._console.print(Rule(title_text, style="dim"), width=self._width)

    def _is_same_voice(self, line: Line) -> bool:
        return line.kind == self._last_kind == "narration" and line.speaker == self._last_speaker

    def _speech(self, line: Line) -> None:
        is_same_voice, self._last_speaker = self._is_same_voice(line), line.speaker
        self._begin("speech")
        if not is_same_voice:
            unused = COLOURS[len(self._colours) % len(COLOURS)]
            self._write(
                f"{line.speaker}: ", f"bold {self._colours.setdefault(line.speaker, unused)}"
            )
        for piece, is_deed in deeds(line.text):
            self._write(f"*{piece}*" if is_deed else piece, "italic" if is_deed else "")

    def _note(self, text: str, mark: str, style: str) -> None:
        self._begin("note")
        self._write(f"  {mark} ", style)
        self._write(text, style, indent=4)

    def _begin(self, kind: str) -> None:
        """Start a block with a blank line, except between two notes."""
        self._end_line()
        if not (kind == self._last_kind == "note"):
            self._console.print()
        self._last_kind = kind

    def _end_line(self) -> None:
        if self._column:
            self._console.print()
        self._column = 0

    def _write(self, text: str, style: str = "", indent: int = 0) -> None:
        wrapped = ""
        for piece in _UNBREAKABLE.findall(_CONTROLS.sub("", text)):
            if piece == "\n" or self._column + cell_len(piece) > self._width:
                wrapped, self._column = f"{wrapped.rstrip(' ')}\n{' ' * indent}", indent
                piece = piece.strip()
            wrapped, self._column = wrapped + piece, self._column + cell_len(piece)
        self._console.print(Text(wrapped, style), end="", soft_wrap=True)
