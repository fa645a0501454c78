"""The operator's settings, from the environment and a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import UserError
from bot.game.campaign.fields import AnyCase
from bot.game.session.house_rules import Rating
from bot.text.decoding import encoding_of

Role = Literal["author", "player", "referee", "narrator", "summariser"]
Temperature = Annotated[float | None, Field(ge=0, le=2)]
StructuredOutput = Literal["json_schema", "json_mode", "function_calling"]
ReplyLimitName = Literal["max_completion_tokens", "max_tokens"]
ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]


class Price(NamedTuple):
    """The price of a million tokens."""

    sent: NonNegativeFloat
    written: NonNegativeFloat
    cached: NonNegativeFloat


def _listed(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _priced(given: object) -> object:
    """Parse a list of prices.

    `model=sent/written/cached`, parted by commas. With no name, it is for every other model.
    """
    if not isinstance(given, str):
        return given
    prices = {}
    for model, _, numbers in (each.rpartition("=") for each in given.split(",") if each.strip()):
        if len(figures := [each.strip() for each in numbers.split("/")]) not in (2, 3):
            raise ValueError("write each price as model=input/output or model=input/output/cached")
        prices[model.strip()] = (*figures, figures[0])[:3]
    return prices


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TABLEKEEP_",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")

    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str = Field("", validation_alias="OPENAI_BASE_URL")
    azure_api_key: SecretStr | None = Field(None, validation_alias="AZURE_OPENAI_API_KEY")
    azure_endpoint: str = Field("", validation_alias="AZURE_OPENAI_ENDPOINT")
    azure_deployment: str = Field(
        "", validation_alias=AliasChoices("AZURE_OPENAI_DEPLOYMENT", "AZURE_OPENAI_DEPLOYMENT_NAME")
    )
    azure_api_version: str = Field(
        "2025-04-01-preview",
        validation_alias=AliasChoices("AZURE_OPENAI_API_VERSION", "OPENAI_API_VERSION"),
    )

    model: str = ""
    model_timeout: float | None = Field(None, gt=0)
    fallback_model: str = ""
    fallback_base_url: str = ""
    fallback_api_key: SecretStr | None = None
    local_model: str = ""
    embeddings: str = "local"
    profile: Annotated[Literal["small", "full"] | None, AnyCase] = None
    structured_output: Annotated[StructuredOutput | None, AnyCase] = None
    reply_limit_name: Annotated[ReplyLimitName | None, AnyCase] = None
    context_tokens: int | None = Field(None, ge=1_024)
    reply_tokens: int | None = Field(None, ge=64)
    reasoning_effort: Annotated[ReasoningEffort | None, AnyCase] = None

    author_model: str = ""
    player_model: str = ""
    referee_model: str = ""
    narrator_model: str = ""
    summariser_model: str = ""
    author_temperature: Temperature = None
    player_temperature: Temperature = None
    referee_temperature: Temperature = None
    narrator_temperature: Temperature = None
    summariser_temperature: Temperature = None

    image_model: str = ""
    image_base_url: str = ""
    image_api_key: SecretStr | None = None
    image_size: str = Field("1024x1024", pattern=r"^(\d+x\d+|auto)$")
    image_quality: str = ""

    tool_calls: int | None = Field(None, ge=0, le=10)
    web_search: Annotated[Literal["off", "duckduckgo", "tavily"], AnyCase] = "off"
    tavily_api_key: SecretStr | None = Field(None, validation_alias="TAVILY_API_KEY")
    tavily_url: str = "https://api.tavily.com"

    home: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("tablekeep")
    )
    pace: float | None = Field(None, ge=0)
    turn_seconds: float = Field(180, ge=10)
    idle_rounds: int = Field(12, ge=1)
    message_content: bool = False
    writes_a_minute: int = Field(28, ge=1)
    requests_a_second: float = Field(45, ge=1)
    capacity: int = Field(500, ge=1)
    retention_days: int = Field(365, ge=0)
    privacy_url: str = ""

    metrics_port: int | None = Field(None, ge=1, le=65_535)
    metrics_host: str = "127.0.0.1"
    tracing: bool = False
    langsmith_api_key: SecretStr | None = Field(None, validation_alias="LANGSMITH_API_KEY")
    langsmith_endpoint: str = Field("", validation_alias="LANGSMITH_ENDPOINT")

    servers: Annotated[frozenset[int], NoDecode, BeforeValidator(_listed)] = frozenset()
    most_tables: int = Field(10, ge=1)
    most_server_tokens: int = Field(3_000_000, ge=0)
    most_member_tokens: int = Field(1_000_000, ge=0)
    most_server_pictures: int = Field(40, ge=0)
    most_session_pictures: int = Field(16, ge=0)
    most_campaigns: int = Field(25, ge=0)
    most_rating: Annotated[Rating, AnyCase] = "mature"
    prices: Annotated[dict[str, Price], NoDecode, BeforeValidator(_priced)] = {}
    currency: str = "USD"

    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]

    def without_fallback(self) -> "Settings":
        return self.model_copy(
            update={"fallback_model": "", "fallback_base_url": "", "fallback_api_key": None}
        )

    def for_fallback(self) -> "Settings":
        """Drop the settings that describe only the main model."""
        names = ("reply_limit_name", "context_tokens", "reply_tokens", "reasoning_effort")
        models = {f"{role}_model": "" for role in get_args(Role)}
        return self.model_copy(update=dict.fromkeys(names) | models)

    def model_for(self, role: Role) -> str:
        return str(getattr(self, f"{role}_model"))

    def temperature_for(self, role: Role) -> float | None:
        temperature: float | None = getattr(self, f"{role}_temperature")
        return temperature


def read_settings(env_file: Path = Path(".env")) -> Settings:
    try:
        saved = env_file.read_bytes() if env_file.is_file() else b""
        return Settings(_env_file=env_file, _env_file_encoding=encoding_of(saved, str(env_file)))
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"TABLEKEEP_{fault['loc'][0]}".upper()
        raise UserError(
            "setting-invalid", name=name, value=str(fault["input"]), why=fault["msg"]
        ) from None
    except (UnicodeError, OSError) as error:
        raise UserError("env-file-unreadable", path=str(env_file), cause=str(error)) from None
