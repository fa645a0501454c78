"""Separates a model's thinking from its reply, however its family marks it."""

import regex

_NAMES = (
    *("think", "thinking", "thought", "thoughts", "reasoning", "reflection", "analysis"),
    *("scratchpad", "inner_monologue", "thought_process", "chain_of_thought"),
)
_MARKS = (
    *((rf"<(?:\w{{1,12}}:)?{n}(?: [^<>]{{0,80}})?>", rf"</(?:\w{{1,12}}:)?{n} ?>") for n in _NAMES),
    (r"\[think(?:ing)?\]", r"\[/think(?:ing)?\]"),
    *((rf"^\[{name}\]", rf"\[/{name}\]") for name in _NAMES),
    (r"<unused94>", r"<unused95>"),
    (r"<\|think(?:ing)?\|>", r"<\|/think(?:ing)?\|>"),
    (r"<\|(?:begin_of|start)_(?:thought|thinking)\|>", r"<\|end(?:_of)?_(?:thought|thinking)\|>"),
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),
    (r"◁think▷", r"◁/think▷"),
    (r"<\|channel>", r"<channel\|>"),
    # gpt-oss, from a server that leaves its special tokens in and from one that strips them.
    (r"<\|channel\|>(?:analysis|commentary)", r"<\|channel\|>final[^\n]{0,40}?<\|message\|>"),
    (r"^(?-i:analysis)(?=\S)", r"(?-i:assistantfinal)"),
    (r"^here are my reasoning steps:", r"\[begin final response\]"),
    (r"^here is my thought process:", r"here is my response:"),
    (r"^thinking\.\.\.\n", r"\.\.\.done thinking\."),
    (r"<details(?: [^<>]{0,80})?>", r"</details>"),
)
_HEADED = (
    r"^\W{0,3}(?:thinking|thought|reasoning)(?: process)?\W{0,2}:?\W{0,2}\n",
    r"</think>|<channel\|>"
    r"|\n\W{0,4}(?:final )?(?:answer|response|narration|output)\**:[* ]*(?=[^* ])",
)
"""Thinking under a heading. Its end could be story, so it counts only after that heading."""
_STORY_TAGS = (
    r"narrat\w+|story|scene|response|answer|output|final\w*|text|dialogue|speech"
    r"|strong|span|div|start|channel|message"
)
_ANY_TAG = rf"^<\|?(?!(?:{_STORY_TAGS})\b)(?P<tag>[a-z_]{{3,30}})\|?>"
"""A tag that opens a reply is taken for thinking, unless it is known to wrap or style a story."""
_CLOSERS = [regex.compile(closer, regex.I) for _, closer in (*_MARKS, _HEADED)]
_OPENERS = [f"({opener})" for opener, _ in (*_MARKS, _HEADED)]
_MAY_START = r"(?:^|(?=[<\[◁]|ass|here|\.\.))"
"""Where a mark can start. Trying them all at every letter is slow."""
_ANY_MARK = regex.compile(
    f"{_MAY_START}(?:{'|'.join([*_OPENERS, *(end for _, end in _MARKS), _ANY_TAG])})", regex.I
)
MAX_MARK_LENGTH = 120


class Reply:
    """Collects a streamed reply without its thinking. A possible marker is held back."""

    def __init__(self) -> None:
        self.text = ""
        """What is known not to be thinking, unless a closing mark is still to come."""
        self.has_thought = False
        self.began_thinking_unmarked = False
        """Some chat templates open the thinking themselves, so that only its end arrives."""
        self._raw, self._read_to = "", 0
        self._closer: regex.Pattern[str] | None = None

    def feed(self, piece: str) -> None:
        self._raw = (self._raw + piece).lstrip()
        while self._skip_thinking() and (
            mark := _ANY_MARK.search(self._raw, self._read_to, partial=True)
        ):
            self.text += self._raw[self._read_to : mark.start()]
            if mark.partial:
                self._read_to = mark.start()
                return
            self._read_to = mark.end()
            if tag := mark["tag"]:
                self._closer = regex.compile(rf"<\|?/{tag}\|?>", regex.I)
            elif mark.lastindex:
                self._closer = _CLOSERS[mark.lastindex - 1]
            elif not self.has_thought:
                self.began_thinking_unmarked, self.text = bool(self.text.strip()), ""
            self.has_thought = True

    def finish(self) -> None:
        """Add the text that was held back. Thinking that never closed is dropped."""
        if not self._closer:
            self.text += self._raw[self._read_to :]
        self._read_to = len(self._raw)

    def _skip_thinking(self) -> bool:
        if self._closer and (end := self._closer.search(self._raw, self._read_to)):
            self._closer, self._read_to = None, end.end()
        elif self._closer:
            self._read_to = max(self._read_to, len(self._raw) - MAX_MARK_LENGTH)
        return self._closer is None


def whole_reply(text: str) -> Reply:
    reply = Reply()
    reply.feed(text)
    reply.finish()
    return reply
