import os

import pytest

from bot.store.database import open_store
from tests.support.discord import Server
from tests.support.endpoint import Endpoint
from tests.support.site import Site
from tests.support.tables import Stage


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch, tmp_path):
    """No test may reach a developer's own key, token, database or `.env`."""
    for name in list(os.environ):
        if name.startswith(
            ("OPENAI_", "AZURE_", "TABLEKEEP_", "DISCORD_", "LANGSMITH_", "TAVILY_")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TABLEKEEP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TABLEKEEP_EMBEDDINGS", "off")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "home") as opened:
        yield opened


@pytest.fixture
def stage(store):
    return Stage(store)


@pytest.fixture
async def server(store):
    async with Server(store, pace=1).running() as running:
        yield running


@pytest.fixture
def endpoint(monkeypatch):
    with Endpoint() as served:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{served.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "test-key")
        monkeypatch.setenv("TABLEKEEP_MODEL", "test-model")
        yield served
        served.shutdown()


@pytest.fixture
def site(monkeypatch):
    with Site() as served:
        monkeypatch.setenv("TABLEKEEP_WEB_SEARCH", "tavily")
        monkeypatch.setenv("TABLEKEEP_TAVILY_URL", served.url())
        monkeypatch.setenv("TAVILY_API_KEY", "key")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield served
        served.shutdown()
