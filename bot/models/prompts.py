"""A prompt, and cutting one down to a budget of tokens."""

from dataclasses import dataclass, replace

from bot.models.profiles import tokens_in

SYSTEM_SHARE, REQUEST_SHARE = 0.35, 0.5
"""The most that each may take. The story has whatever they leave."""


@dataclass(frozen=True)
class Prompt:
    system: str
    request: str
    summary: str = ""
    log: str = ""
    grammar: str = ""
    """In GBNF, for a streamed reply. Only the embedded model is held to it."""
    reply_opens: str = ""
    """What the embedded model has already said. It goes on from there."""
    layout: tuple[str, ...] = ()
    """The text before, between and after a form's answers. The embedded model fills the blanks."""
    system_share: float = SYSTEM_SHARE

    @property
    def story(self) -> str:
        return "\n\n".join(filter(None, [self.summary, self.log]))

    @property
    def user(self) -> str:
        return "\n\n".join(filter(None, [self.story, self.request]))

    @property
    def tokens(self) -> int:
        return tokens_in(self.system) + tokens_in(self.user)

    def within(self, tokens: int) -> "Prompt":
        """Fit the prompt into a number of tokens.

        The longest lines are shortened, and then the oldest of the log are dropped. The system
        message is cut without regard to the rest, so that it stays the same prefix.
        """
        system = _fitted(self.system, round(tokens * self.system_share))
        if (whole := replace(self, system=system)).tokens <= tokens:
            return whole
        room = tokens - tokens_in(system) - 8
        story = tokens_in(self.summary + self.log)
        request = _fitted(self.request, max(round(tokens * REQUEST_SHARE), room - story))
        summary = clipped(self.summary, (room - tokens_in(request)) // 2)
        room -= tokens_in(request) + tokens_in(summary)
        kept: list[str] = []
        for line in reversed(self.log.splitlines()):
            if (room := room - tokens_in(line) - 2) < 0:
                break
            kept.append(line)
        return replace(whole, request=request, summary=summary, log="\n".join(reversed(kept)))


def clipped(text: str, tokens: int) -> str:
    """Cut a text to a number of tokens.

    A quotation that is cut short is closed again, so that what follows is not part of it.
    """
    if tokens_in(text) <= tokens:
        return text
    while text and tokens_in(text) > tokens - 3:
        text = text[: min(len(text) - 1, len(text) * max(tokens - 3, 0) // tokens_in(text))]
    text = text.rstrip("\\")
    is_open = text.replace("\\\\", "").replace('\\"', "").count('"') % 2
    return text and f"{text}…" + '"' * is_open


def _fitted(text: str, tokens: int) -> str:
    """Fit a text of many lines into a number of tokens.

    Every line over some length is cut to it, so short ones, such as instructions, stay whole.
    """
    if tokens_in(text) <= tokens:
        return text
    lines = text.splitlines()
    room, max_line = tokens - 2 * len(lines), 0
    for left, size in zip(range(len(lines), 0, -1), sorted(map(tokens_in, lines)), strict=True):
        max_line = room // left
        if size > max_line:
            break
        room -= size
    return "\n".join(clipped(line, max_line) for line in lines)
