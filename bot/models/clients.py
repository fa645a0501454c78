"""langchain-openai's clients, with what services other than OpenAI need of them."""

import json
from typing import Any

import httpx2
import openai
from langchain_core.outputs import ChatResult
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI

from bot.models.endpoints import Endpoint
from bot.models.faults import ERROR_UNDER_200
from bot.settings import Settings

_RETURNED = ("tool_calls", "reasoning_content", "reasoning_details")


class _ReturnsThinking(BaseChatOpenAI):
    """Sends a tool call's thinking and signature back with its result.

    Gemini signs a tool call, DeepSeek and OpenRouter send thinking with it, and each refuses the
    tool's result unless that comes back as it was. LangChain would drop it.
    """

    def _create_chat_result(
        self, response: dict[str, Any] | openai.BaseModel, generation_info: Any = None
    ) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        whole: Any = response if isinstance(response, dict) else response.to_dict(warnings=False)
        for generation, choice in zip(result.generations, whole["choices"], strict=True):
            sent = choice["message"]
            kept = {key: sent[key] for key in _RETURNED if sent.get(key)}
            generation.message.additional_kwargs["as_received"] = kept
        return result

    def _get_request_payload(self, input_: Any, **options: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **options)
        messages = self._convert_input(input_).to_messages()
        for message, sent in zip(messages, payload["messages"], strict=True):
            sent |= message.additional_kwargs.get("as_received", {})
        return payload


class _Chat(_ReturnsThinking, ChatOpenAI):
    pass


class _AzureChat(_ReturnsThinking, AzureChatOpenAI):
    pass


def chat_client(
    endpoint: Endpoint, model: str, settings: Settings, timeout: float, client: httpx2.AsyncClient
) -> BaseChatOpenAI:
    """Make a client that adds no parameter of its own, since `requests.py` decides them all."""
    options: dict[str, Any] = {
        "model": model,
        "api_key": endpoint.key,
        "timeout": settings.model_timeout or timeout,
        "stream_chunk_timeout": settings.model_timeout or timeout,
        "max_retries": 0,
        "require_finish_signal": False,
        "stream_usage": False,
        "use_responses_api": False,
        "http_async_client": client,
    }
    if endpoint.has_deployments:
        version = settings.azure_api_version
        return _AzureChat(
            azure_endpoint=endpoint.url, azure_deployment=model, api_version=version, **options
        )
    return _Chat(base_url=endpoint.url, **options)


def http_client(endpoint: Endpoint) -> httpx2.AsyncClient:
    """Make an HTTP client.

    The embedded server's ignores proxies, which cannot reach loopback. It keeps no connection
    either, since the server closes one after a stream, just as the next call would use it.
    """
    is_embedded = endpoint.kind == "embedded"
    return openai.DefaultAsyncHttpxClient(
        trust_env=not is_embedded,
        headers={"Connection": "close"} if is_embedded else None,
        event_hooks={"response": [_unmask_errors]},
    )


async def _unmask_errors(response: httpx2.Response) -> None:
    """Give an error status to an error that came as a success.

    OpenRouter, LM Studio and some proxies send errors as HTTP 200, and so does a web site.
    """
    kind = response.headers.get("content-type", "")
    if response.status_code == 200 and ("json" in kind or "html" in kind):
        body = (await response.aread()).lstrip()
        if body.startswith(b"<") or (b'"error"' in body and _is_an_error(body)):
            response.status_code = ERROR_UNDER_200


def _is_an_error(body: bytes) -> bool:
    try:
        reply = json.loads(body)
    except ValueError:
        return False
    match reply:
        case {"choices": [{"error": error}, *_]} | {"error": error} | [{"error": error}, *_]:
            return bool(error)
        case {"object": "error"}:
            return True
    return False
