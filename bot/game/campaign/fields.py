"""The kinds of field in a campaign file, and the base class of its parts."""

from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema

MAX_NAME_LENGTH, MAX_TEXT_LENGTH, MAX_KEY_LENGTH = 60, 4_000, 1_000
MAX_SOURCES = 40
MAX_LEVEL, MAX_HIT_POINTS, MAX_ARMOUR, MAX_ATTACK = 20, 999, 30, 100
MAX_MONEY, MAX_MINUTES = 1_000_000_000, 366 * 24 * 60


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _one_line(text: str) -> str:
    return " ".join(text.split())


Knack = Literal["might", "agility", "wits", "charm"]
"""The `light` rules' stats, for which every rule system has a check of its own."""
FoeGrade = Literal["weak", "ordinary", "tough", "deadly"]
Difficulty = Literal["easy", "normal", "hard"]
Attitude = Literal["hostile", "wary", "neutral", "friendly", "loyal"]
KNACKS: tuple[Knack, ...] = get_args(Knack)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)

AnyCase = BeforeValidator(_lowered)
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_one_line)]
Id = Annotated[str, Field(min_length=1, max_length=MAX_NAME_LENGTH), AfterValidator(_one_line)]
Title = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
LoreKey = Annotated[str, Field(max_length=MAX_KEY_LENGTH), AfterValidator(_one_line)]
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Key = Annotated[Id, AnyCase]
"""The id of a scene, challenge, clock or ending. Case does not matter."""
KeyOrBlank = Annotated[Name, AnyCase]
Source = Annotated[tuple[Key, ...], Field(max_length=MAX_SOURCES)]
"""The ids of the passages in which a scenario's document tells of something."""
Formula = Annotated[str, Field(max_length=30)]
Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]
HitPoints = Annotated[int, Field(ge=1, le=MAX_HIT_POINTS)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]
FileName = Annotated[str, Field(max_length=200)]
Image = SkipJsonSchema[Annotated[str, Field(max_length=600_000, pattern=r"^[A-Za-z0-9+/=]*$")]]
"""An image, shrunk and encoded as base64, so that a session needs no file."""


class Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, serialize_by_alias=True
    )
    short_for: ClassVar[str] = ""
    """The key that a bare string stands for, if the part may be written as one."""

    @model_validator(mode="before")
    @classmethod
    def _as_keys(cls, given: Any) -> Any:
        """Expand a bare string, and treat a known key with a null value as missing."""
        if cls.short_for and isinstance(given, str | int):
            return {cls.short_for: given}
        if isinstance(given, dict):
            return {
                key: value
                for key, value in given.items()
                if value is not None or key not in cls.file_keys()
            }
        return given

    @classmethod
    def file_keys(cls) -> dict[str, FieldInfo]:
        """Give each field under the key that a file has for it."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}


P = TypeVar("P", bound=Part)


def revised(part: P, **changes: object) -> P:
    return part.model_copy(update=changes)
