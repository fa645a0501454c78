"""Works out from the settings where the model is. Half a configuration is refused."""

from dataclasses import dataclass, replace
from typing import Literal, get_args
from urllib.parse import urlsplit

import regex
from pydantic import SecretStr

from bot.errors import UserError
from bot.settings import Role, Settings

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_MODEL = "gpt-5.4-mini"
AZURE_V1 = "/openai/v1"
ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Endpoint:
    kind: Literal["openai", "azure", "embedded"]
    url: str
    key: SecretStr
    model: str
    is_fallback: bool = False
    has_own_key: bool = False

    @property
    def key_setting(self) -> str:
        if self.has_own_key:
            return "TABLEKEEP_FALLBACK_API_KEY"
        return "AZURE_OPENAI_API_KEY" if self.kind == "azure" else "OPENAI_API_KEY"

    @property
    def url_setting(self) -> str:
        if self.has_own_key:
            return "TABLEKEEP_FALLBACK_BASE_URL"
        return "AZURE_OPENAI_ENDPOINT" if self.kind == "azure" else "OPENAI_BASE_URL"

    @property
    def has_deployments(self) -> bool:
        """Whether the path names a deployment, as in Azure's older API but not in its v1."""
        return self.kind == "azure" and not self.url.endswith(AZURE_V1)

    @property
    def host(self) -> str:
        """The host and port, without the password that an address may hold."""
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def provider(self) -> str:
        """The service's name for members to see, or nothing if it is the operator's own machine."""
        name = urlsplit(self.url).hostname or ""
        is_own = "." not in name or name.replace(".", "").isdecimal()
        return "" if is_own else "Azure OpenAI" if self.kind == "azure" else name


def configured_endpoint(settings: Settings) -> Endpoint | None:
    """Find the model's endpoint in the settings. None means the embedded model."""
    if settings.azure_endpoint or settings.azure_api_key or settings.azure_deployment:
        endpoint = _azure(settings)
    elif settings.openai_base_url or settings.openai_api_key:
        endpoint = _openai(settings)
    elif name := _a_model_setting(settings):
        raise UserError("model-without-endpoint", name=name)
    else:
        return None
    if settings.local_model:
        raise UserError("model-twice", name="TABLEKEEP_LOCAL_MODEL", host=endpoint.host)
    return _with_a_sound_key(endpoint)


def configured_fallback(settings: Settings) -> Endpoint | None:
    """Find the fallback: another model at the same endpoint, or at one of its own."""
    model, url, key = settings.fallback_model, settings.fallback_base_url, settings.fallback_api_key
    if not (model or url or key):
        return None
    if not model or (key and not url):
        raise UserError(
            "fallback-incomplete", name=f"TABLEKEEP_FALLBACK_{'BASE_URL' if model else 'MODEL'}"
        )
    if url:
        url = _address("TABLEKEEP_FALLBACK_BASE_URL", url)
        own = Endpoint(
            "openai", url, key or SecretStr("none"), model, is_fallback=True, has_own_key=True
        )
        return _with_a_sound_key(own)
    if (endpoint := configured_endpoint(settings)) is None:
        raise UserError("model-without-endpoint", name="TABLEKEEP_FALLBACK_MODEL")
    return replace(endpoint, model=model, is_fallback=True)


def configured_embeddings(settings: Settings) -> Endpoint | None:
    """Find the embeddings' endpoint. None means that they are local or off."""
    if settings.embeddings.lower() in ("local", "off"):
        return None
    if (endpoint := configured_endpoint(settings)) is None:
        raise UserError("model-without-endpoint", name="TABLEKEEP_EMBEDDINGS")
    return replace(endpoint, model=settings.embeddings)


def configured_images(settings: Settings) -> Endpoint | None:
    """Find the image model: at an endpoint of its own, or else beside the chat model."""
    model, url, key = settings.image_model, settings.image_base_url, settings.image_api_key
    if not model:
        if url or key:
            raise UserError("images-incomplete", name="TABLEKEEP_IMAGE_MODEL")
        return None
    if key and not url:
        raise UserError("images-incomplete", name="TABLEKEEP_IMAGE_BASE_URL")
    if url:
        url = _address("TABLEKEEP_IMAGE_BASE_URL", url)
        if key and not key.get_secret_value().isascii():
            raise UserError("model-key-malformed", name="TABLEKEEP_IMAGE_API_KEY")
        return Endpoint(
            "openai", url.removesuffix("/images/generations"), key or SecretStr("none"), model
        )
    if (endpoint := configured_endpoint(settings)) is None:
        raise UserError("images-incomplete", name="TABLEKEEP_IMAGE_BASE_URL")
    return replace(endpoint, model=model)


def _with_a_sound_key(endpoint: Endpoint) -> Endpoint:
    key = endpoint.key.get_secret_value()
    if not (key.isascii() and key.isprintable()):
        raise UserError("model-key-malformed", name=endpoint.key_setting)
    return endpoint


def _azure(settings: Settings) -> Endpoint:
    deployment = settings.model or settings.azure_deployment
    if not (settings.azure_endpoint and settings.azure_api_key and deployment):
        wanted = {
            "AZURE_OPENAI_ENDPOINT": settings.azure_endpoint,
            "AZURE_OPENAI_API_KEY": settings.azure_api_key,
            "AZURE_OPENAI_DEPLOYMENT": deployment,
        }
        missing = ", ".join(name for name, value in wanted.items() if not value)
        raise UserError("model-azure-incomplete", missing=missing)
    url = _address("AZURE_OPENAI_ENDPOINT", settings.azure_endpoint)
    # The portal's "target URI" goes on to name a deployment, an operation and a version.
    url = regex.sub(r"(?<=[^/])/openai(?:(/v1)\b.*|/.*|$)", lambda m: AZURE_V1 if m[1] else "", url)
    return Endpoint("azure", url, settings.azure_api_key, deployment)


def _openai(settings: Settings) -> Endpoint:
    url = _address("OPENAI_BASE_URL", settings.openai_base_url or OPENAI_URL)
    if url == OPENAI_URL and not settings.openai_api_key:
        raise UserError("model-key-missing")
    if url != OPENAI_URL and not settings.model:
        raise UserError("model-name-missing")
    # A server on one's own machine often has no key, but the client insists on one.
    key = settings.openai_api_key or SecretStr("none")
    return Endpoint("openai", url, key, settings.model or OPENAI_MODEL)


def _address(name: str, url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/").removesuffix("/chat/completions")
    except ValueError:
        pass
    raise UserError("model-address-invalid", name=name)


def _a_model_setting(settings: Settings) -> str:
    named = {"TABLEKEEP_MODEL": settings.model}
    named |= {f"TABLEKEEP_{role.upper()}_MODEL": settings.model_for(role) for role in ROLES}
    return next((name for name, value in named.items() if value), "")
