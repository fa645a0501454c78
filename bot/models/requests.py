"""Words one request in the way that a model takes: its messages and its parameters."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, get_args

import regex
from langchain.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from bot.locales import catalogue
from bot.models.context_size import MIN_PROMPT
from bot.models.dialect import Feature
from bot.models.profiles import tokens_in
from bot.models.prompts import Prompt
from bot.models.routes import Route
from bot.settings import Role, StructuredOutput

LINES_IN_A_PART, MARKED_PARTS = 4, 3
"""A cache is read only at a breakpoint that an earlier request also had, so the story is cut at
fixed lines. Services allow four breakpoints, and the system message has one."""
_EXPLICIT = {"mode": "explicit"}


@dataclass(frozen=True)
class Task:
    role: Role
    prompt: Prompt
    schema: dict[str, Any] | None = None
    is_streamed: bool = False
    has_tools: bool = False


@dataclass
class Request:
    messages: list[AnyMessage] = field(default_factory=list)
    body: dict[str, Any] = field(default_factory=dict)
    """Every parameter but the model and the messages."""
    features: set[Feature] = field(default_factory=set)
    reply_tokens: int = 0

    @property
    def text(self) -> str:
        return "\n\n".join(message.text for message in self.messages)


def request_for(task: Task, route: Route, without: Collection[Feature], now: float) -> Request:
    return _Writer(task, route, without).request(now)


class _Writer:
    def __init__(self, task: Task, route: Route, without: Collection[Feature]) -> None:
        self._task, self._route, self._model = task, route, route.model(task.role)
        self._unusable = {*without, *self._model.dialect.refused}
        self._request = Request()

    def request(self, now: float) -> Request:
        task, body = self._task, self._request.body
        budget = self._route.budget(task.role, now)
        self._request.reply_tokens = body[self._limit_name()] = budget.reply
        self._add_sampling()
        if task.has_tools:
            self._uses("tools")
        if effort := self._effort():
            body["reasoning_effort"] = effort
        if task.is_streamed and self._uses("stream") and self._uses("stream_options"):
            body["stream_options"] = {"include_usage": True}
        spoken = self._add_schema(task.schema) if task.schema else ""
        is_tight = budget.prompt < self._route.profile.prompt_tokens
        room = budget.prompt - is_tight * tokens_in(json.dumps(task.schema, ensure_ascii=False))
        self._add_messages(task.prompt.within(max(room, MIN_PROMPT)), spoken)
        return self._request

    def _uses(self, feature: Feature) -> bool:
        if feature not in self._unusable:
            self._request.features.add(feature)
        return feature not in self._unusable

    def _limit_name(self) -> str:
        names: tuple[Feature, ...] = ("max_completion_tokens", "max_tokens")
        return self._first_usable(names) or names[0]

    def _first_usable(self, features: tuple[Feature, ...]) -> Feature | None:
        pinned = [each for each in features if each in self._model.dialect.pinned]
        return next(filter(self._uses, pinned or features), None)

    def _add_sampling(self) -> None:
        task, route, body = self._task, self._route, self._request.body
        chosen = route.settings.temperature_for(task.role)
        temperature = route.profile.temperatures.get(task.role) if chosen is None else chosen
        if temperature is not None and self._uses("temperature"):
            body["temperature"] = temperature
        body |= route.extra_parameters(task.role, task.prompt.grammar if task.is_streamed else "")

    def _effort(self) -> str | None:
        if not self._task.has_tools or self._uses("thinking_with_tools"):
            if (chosen := self._route.settings.reasoning_effort) and self._uses("reasoning_effort"):
                return chosen
            if self._uses("free_thinking"):
                return None
        lowest = self._first_usable(("effort_none", "effort_low"))
        return lowest and lowest.removeprefix("effort_")

    def _add_schema(self, schema: dict[str, Any]) -> str:
        """Ask for structured output. Return what the prompt must say, if that is not enforced."""
        name, body = schema["title"], self._request.body
        bare = {key: value for key, value in schema.items() if key != "title"}
        match self._first_usable(get_args(StructuredOutput)):
            case "json_schema":
                named = {"name": name, "strict": True, "schema": bare}
                body["response_format"] = {"type": "json_schema", "json_schema": named}
            case "json_mode":
                body["response_format"] = {"type": "json_object"}
            case "function_calling":
                function = {"name": name, "description": name, "parameters": bare, "strict": True}
                body["tools"] = [{"type": "function", "function": function}]
                body["tool_choice"] = {"type": "function", "function": {"name": name}}
        is_enforced = self._request.features & {"json_schema", "function_calling"}
        if is_enforced and self._uses("unspoken_schema"):
            return ""
        return catalogue("en")("prompt-schema", schema=json.dumps(schema, ensure_ascii=False))

    def _add_messages(self, prompt: Prompt, spoken_schema: str) -> None:
        """Add the messages.

        What changes least comes first, and each part is a message that a cache can keep.
        """
        system, story = _harmless(prompt.system), _harmless(prompt.story)
        request = _harmless(_joined(prompt.request, spoken_schema))
        mark, messages = self._breakpoint(), self._request.messages
        if self._uses("system_message"):
            messages.append(SystemMessage([_part(system) | mark] if mark else system))
        else:
            story = _joined(system, story)
        if (
            story
            and request
            and self._route.profile.has_story_message
            and self._uses("story_message")
        ):
            messages.append(HumanMessage(_marked(story, mark) if mark else story))
        else:
            request = _joined(story, request)
        messages.append(HumanMessage(request))
        if prompt.reply_opens and self._route.continues_replies and not self._task.schema:
            messages.append(AIMessage(_harmless(prompt.reply_opens)))

    def _breakpoint(self) -> dict[str, Any]:
        """Give this model's mark for a cache breakpoint, if it takes one.

        Other models cache the start of a prompt unasked, or not at all.
        """
        names = f"{self._model.name} {self._model.dialect.served_as}".lower()
        if "claude" in names and self._uses("breakpoints"):
            return {"cache_control": {"type": "ephemeral"}}
        versions = regex.findall(r"gpt-(\d)(?:\.(\d+))?(?!\d)", names)
        is_new = any((int(major), int(minor or 0)) >= (5, 6) for major, minor in versions)
        if is_new and self._uses("breakpoints"):
            self._request.body["prompt_cache_options"] = _EXPLICIT
            return {"prompt_cache_breakpoint": _EXPLICIT}
        return {}


def _marked(story: str, mark: dict[str, Any]) -> list[str | dict[str, Any]]:
    """Cut the story into parts, and put a cache breakpoint on the latest whole ones.

    The last part is still growing, and is marked only if there is no other.
    """
    lines = regex.findall(r"\n*[^\n]+", story)
    starts = range(0, len(lines), LINES_IN_A_PART)
    parts = [_part("".join(lines[at : at + LINES_IN_A_PART])) for at in starts]
    for part in parts[-MARKED_PARTS - 1 : -1] or parts:
        part |= mark
    return [*parts]


def _part(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text}


def _joined(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _harmless(text: str) -> str:
    """Break up anything that looks like a chat template's special token.

    llama.cpp would take `<|end_of_text|>` in someone's words for the chat template's own.
    """
    return text.replace("<|", "< |")
