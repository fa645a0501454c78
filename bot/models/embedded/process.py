"""Starts and stops the embedded model's server."""

import json
import secrets
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import SecretStr

from bot.errors import UserError
from bot.models.endpoints import Endpoint


def require_runtime() -> None:
    """Refuse unless llama.cpp loads. It is tried in a child, which an unsuitable CPU can kill."""
    tried = subprocess.run(
        [sys.executable, "-P", "-c", "import xllamacpp"], capture_output=True, errors="replace"
    )
    if tried.returncode:
        cause = tried.stderr.strip().rpartition("\n")[2] or f"exit status {tried.returncode}"
        key = "embedded-needs-openmp" if "libgomp" in cause else "embedded-runtime-broken"
        raise UserError(key, cause=cause)


@contextmanager
def serving(model: Path, log_path: Path, *, embeds: bool = False) -> Iterator[Endpoint]:
    with starting(model, log_path, embeds=embeds) as when_ready:
        yield when_ready()


@contextmanager
def starting(
    model: Path, log_path: Path, *, embeds: bool = False
) -> Iterator[Callable[[], Endpoint]]:
    """Start a server, and give the function that waits until it has loaded its model."""
    key = secrets.token_urlsafe()
    log_path.parent.mkdir(parents=True, exist_ok=True)
    with (
        log_path.open("w") as log,
        # -P keeps a `bot` folder in the working directory from being imported in place of ours.
        # A session of its own keeps Ctrl-C from stopping it in the middle of a call.
        subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.models.embedded.server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            start_new_session=True,
        ) as child,
    ):

        def when_ready() -> Endpoint:
            lines = child.stdout or ()
            address = next((line.strip() for line in lines if line.startswith("http")), None)
            if address is None:
                raise UserError("embedded-wont-start", model=str(model), log=str(log_path))
            return Endpoint("embedded", f"{address}/v1", SecretStr(key), model.stem)

        try:
            order = {"model": str(model), "key": key, "embeds": embeds}
            print(json.dumps(order), file=child.stdin, flush=True)
            yield when_ready
        finally:
            child.kill()
