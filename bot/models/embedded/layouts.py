"""Has a form answered in plain text: the model fills the blanks, and code writes the rest.

Reading is twice as fast as writing, so this beats JSON. A reply that is laid out as the story's log
will hold it need not be read again either.
"""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import pairwise

from pydantic import ValidationError

from bot.models.forms import Choice, Words
from bot.models.interface import F, NoAnswer
from bot.models.prompts import Prompt

_LETTERS = r"""
letter ::= [^*"“”「」\n.!?。！？] | "Mr. " | "Mrs. " | "Dr. " | "St. "
name ::= [^*"“”「」\n.!?。！？,、{}:：（(] | "Mr. " | "Mrs. " | "Dr. " | "St. "
stop ::= [.!?。！？]
"""


async def filled(form: type[F], prompt: Prompt, go_on: Callable[[Prompt], Awaitable[str]]) -> F:
    """Fill in a form of choices and words. `go_on` gives what the model adds to a begun reply."""
    reply, sequel, answers = "", "", {}
    for (name, field), (before, after) in zip(
        form.model_fields.items(), pairwise(prompt.layout), strict=True
    ):
        question: Choice | Words = field.metadata[0]
        opening = question.opens_with + sequel if isinstance(question, Words) else ""
        # A space belongs to the token that follows it, so the model has to write it.
        begun = (whole := reply + before + opening).rstrip(" ")
        rules = f"root ::= {_literal(whole[len(begun) :])} {_rule(question, after[:1])}{_LETTERS}"
        asked = replace(prompt, reply_opens=begun, grammar=rules)
        written = (await go_on(asked))[len(whole) - len(begun) :].removesuffix(after[:1])
        answers[name], reply = opening + written, whole + written
        sequel = question.sequel_to(written) if isinstance(question, Choice) else ""
    try:
        return form.model_validate(answers)
    except ValidationError as error:  # A fallback model took over, and was held to no grammar.
        raise NoAnswer("the reply was not one of the options") from error


def _rule(question: Choice | Words, closer: str) -> str:
    """Write the grammar of a blank. A sentence that reaches its limit is left with no full stop."""
    if isinstance(question, Choice):
        return f"({' | '.join(map(_literal, question.offered))})"
    length = question.max_length
    sentences = f"(letter{{2,{length - 1}}} stop | letter{{{length}}}){{1,{question.sentences}}}"
    initials = "".join({name[0] for name in question.unlike if name[:1].isalpha()})
    name = f"[^{initials} -@*“「\\n] name{{0,{length - 1}}} stop?"
    words = sentences if question.sentences else name
    return f"{words} {_literal(closer)}?" if closer else words


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
