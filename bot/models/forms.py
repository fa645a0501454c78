"""The forms that a model fills in: pydantic models whose options can differ from call to call."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, cast

import regex
from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, create_model
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, core_schema

from bot.text.surrogates import whole

_UNASKED: object = SkipJsonSchema()  # type: ignore[type-arg]
_BOUNDS = ("maxLength", "pattern", "minimum", "maximum")
"""llama.cpp enforces these, and some hosted services refuse them."""


class Question:
    """Annotates a field. It gives the field's JSON schema, and reads a model's answer leniently."""

    def json_schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def read(self, answer: str) -> str | int:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, source: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._validate)

    def __get_pydantic_json_schema__(self, *_: object) -> dict[str, Any]:
        return self.json_schema()

    def _validate(self, answer: object) -> str | int:
        if not isinstance(answer, str | int | float | None):
            raise ValueError("the answer is not a plain value")
        return self.read("" if answer is None else whole(str(answer)).strip())


@dataclass(frozen=True)
class Choice(Question):
    options: tuple[str, ...]
    otherwise: str | None = None
    """What an answer that is no option counts as. Without it, such a reply is asked for again."""
    sequels: tuple[str, ...] = ()
    """For each option, what follows the next answer's `opens_with` in a prompt's `layout`."""

    @property
    def offered(self) -> list[str]:
        return [_offered(option) for option in self.options]

    def sequel_to(self, answer: str) -> str:
        return dict(zip(self.offered, self.sequels, strict=False)).get(answer, "")

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(dict.fromkeys(self.offered))}

    def read(self, answer: str) -> str:
        if answer in self.options:
            return answer
        for option in sorted(self.options, key=lambda each: _offered(each) != answer):
            if answer.casefold() in (option.casefold(), _offered(option).casefold()):
                return option
        if self.otherwise is None:
            raise ValueError("the answer is not an option")
        return self.otherwise


@dataclass(frozen=True)
class Score(Question):
    maximum: int

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "minimum": 0, "maximum": self.maximum}

    def read(self, answer: str) -> int:
        if not (number := regex.search(r"-?\d{1,9}", answer)):
            raise ValueError("the answer is not a score")
        return min(max(int(number[0]), 0), self.maximum)


@dataclass(frozen=True)
class Words(Question):
    max_length: int
    opens_with: str = ""
    """Letters and spaces that the answer is made to start with."""
    sentences: int = 1
    """The most that it may have in a prompt's `layout`, or 0 for a name."""
    unlike: tuple[str, ...] = ()
    """Names that it may not start like there, since a small model would use one again."""

    def json_schema(self) -> dict[str, Any]:
        if self.opens_with:
            rest = self.max_length - len(self.opens_with)
            return {"type": "string", "pattern": rf'^{self.opens_with}[^"\\\n]{{2,{rest}}}$'}
        return {"type": "string", "maxLength": self.max_length}

    def read(self, answer: str) -> str:
        return answer


class Form(BaseModel):
    """A set of questions, which may hold other forms. `name` is the schema's name in a request."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    schema_name: ClassVar[str] = ""
    left_out: ClassVar[frozenset[str]] = frozenset()
    """Fields and kinds of part, at any depth, that are read if they come but not asked for."""

    def __init_subclass__(cls, name: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.schema_name = name or cls.schema_name

    @classmethod
    def asking(cls, **questions: Question | None) -> type[Self]:
        """Make this form for one call. A field given as None is left to its default."""
        return cast(type[Self], _with_questions(cls, cls.schema_name, tuple(questions.items())))

    @classmethod
    def json_schema(cls, *, bounded: bool) -> dict[str, Any]:
        """Give the schema as strict mode wants it. `bounded` keeps the limits on lengths."""
        return _strict_schema(cls, bounded)

    @classmethod
    def required_fields(cls) -> set[str]:
        return {name for name, field in cls.model_fields.items() if field.is_required()}


def form_of(name: str, questions: Mapping[str, Question]) -> type[Form]:
    """Make a form whose very fields differ from call to call. Read it with `model_dump()`."""
    return _with_questions(Form, name, tuple(questions.items()))


@lru_cache(maxsize=512)
def _with_questions(
    base: type[Form], name: str, questions: tuple[tuple[str, Question | None], ...]
) -> type[Form]:
    fields: dict[str, Any] = {}
    for key, question in questions:
        default = base.model_fields[key].default if key in base.model_fields else ...
        fields[key] = (Annotated[Any, question or _UNASKED], default)
    return create_model(base.__name__, __base__=base, __cls_kwargs__={"name": name}, **fields)


@lru_cache(maxsize=512)
def _strict_schema(form: type[Form], bounded: bool) -> dict[str, Any]:
    dropped = {"title", "description", "default", "discriminator", *(() if bounded else _BOUNDS)}
    schema = form.model_json_schema()
    for name in form.left_out & schema.get("$defs", {}).keys():
        del schema["$defs"][name]
    dropped |= {f"#/$defs/{name}" for name in form.left_out}
    for part in schema.get("$defs", {}).values():
        for field in form.left_out & part.get("properties", {}).keys():
            del part["properties"][field]
    return {"title": form.schema_name, **_strict(schema, dropped)}


def _strict(schema: dict[str, Any], dropped: set[str]) -> dict[str, Any]:
    """Require every field, allow no other, and write `anyOf` where pydantic writes `oneOf`."""
    strict: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            strict[key] = {name: _strict(each, dropped) for name, each in value.items()}
        elif key in ("anyOf", "oneOf"):
            strict["anyOf"] = [_strict(e, dropped) for e in value if e.get("$ref") not in dropped]
        elif key == "const":  # Not every service knows it.
            strict["enum"] = [value]
        elif key not in dropped:
            strict[key] = _strict(value, dropped) if key == "items" else value
    if "properties" in strict:
        strict |= {"required": list(strict["properties"]), "additionalProperties": False}
    return strict


def _offered(option: str) -> str:
    """Respell an option, since OpenAI refuses `"`, a backslash or a line break in an enum."""
    curled = regex.sub(r'(?<!\S)"', "“", option).replace('"', "”").replace("\\", "\u29f5")
    return regex.sub(r"\p{Cc}+", " ", curled)
