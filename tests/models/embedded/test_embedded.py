import json
import shutil
import subprocess
import sys

import httpx2
import pytest
import regex

from bot.agents.small.narration_grammar import beats, grammar
from bot.cli.model_setup import embedding
from bot.errors import UserError
from bot.game.engine.rulings import attempt
from bot.game.session.views import view
from bot.locales import catalogue
from bot.models.connection import connect
from bot.models.embedded.download import Hub, embedder_file, model_file
from bot.models.embedded.process import serving
from bot.models.forms import Choice, Words, form_of
from bot.models.interface import RULED_OUT
from bot.models.prompts import Prompt
from bot.settings import Settings
from tests.support.checkpoint import write_checkpoint, write_embedder
from tests.support.clocks import SkippingClock
from tests.support.stories import facility, in_round, rolled


class FolderHub(Hub):
    """Has the default model as safetensors only, like a mirror that lacks the GGUF repository."""

    def __init__(self, folder, write=write_checkpoint):
        self.folder, self.interrupt_at, self.fetched = write(folder), None, []

    def files(self, repository, revision=None):
        if repository.endswith("GGUF") or "granite" not in repository:
            raise OSError("404 Not Found")
        return sorted(path.name for path in self.folder.iterdir())

    def fetch(self, repository, name, folder, revision=None):
        if name == self.interrupt_at:
            raise KeyboardInterrupt
        self.fetched.append(name)
        folder.mkdir(exist_ok=True)
        return shutil.copy(self.folder / name, folder)


@pytest.fixture
def hub(tmp_path):
    return FolderHub(tmp_path / "hub")


@pytest.fixture
def prepare(hub, tmp_path):
    return lambda wanted="": model_file(wanted, tmp_path / "models", catalogue("en"), print, hub)


async def test_a_converted_model_is_served_behind_a_key_and_obeys_a_schema(prepare, tmp_path):
    with serving(prepare(), tmp_path / "log") as endpoint:
        async with connect(endpoint, Settings(), SkippingClock()) as models:
            form = form_of("f", {"pick": Choice(("north",))})
            assert (await models.fill("player", Prompt("a", "b"), form)).pick == "north"
            odds = await models.weigh("referee", Prompt("a", "b"), "f", ("yes", "no"))
            assert sorted(odds.values()) == [RULED_OUT, 0]  # It has a token for neither word.
        async with httpx2.AsyncClient(trust_env=False) as stranger:
            assert (await stranger.post(f"{endpoint.url}/chat/completions")).status_code == 401


@pytest.mark.slow
async def test_narration_is_held_to_its_grammar_in_every_language(prepare, tmp_path):
    """The weights are random, so whatever order there is comes from the grammar."""
    shapes = {
        "en": r"Grape .+, but .+\. The caretaker [a-z ]+, \".+\"",
        "ja": "Grapeは.+が、.+。The caretakerは「.+」と.+。",
        "ko": r"Grape\S+ .+지만 .+\. The caretaker\S+ \".+\"라고 .+\.",
    }
    with serving(prepare(), tmp_path / "log") as endpoint:
        async with connect(endpoint, Settings(), SkippingClock()) as models:
            for language, shape in shapes.items():
                state = in_round(facility(language=language, rounds=20), scene="pumps")
                seen = view(rolled(state, 1, Grape=attempt("pump"))[0])
                prompt = Prompt("a", "b", grammar=grammar(beats(seen), seen))
                told = "".join([text async for text in models.stream("narrator", prompt)])
                assert regex.fullmatch(shape, told.strip().rstrip("\ufffd"), regex.S, partial=True)
                assert told.strip().startswith("Grape")


async def test_a_form_with_a_layout_is_answered_blank_by_blank(prepare, tmp_path):
    """The weights are random, so whatever order there is comes from the grammar."""
    pick, deed = Choice(("Row north",), sequels=("row ",)), Words(20, opens_with="I ")
    name = Words(6, sentences=0, unlike=("Ada", "]"))
    form = form_of("f", {"pick": pick, "deed": deed, "name": name})
    prompt = Prompt("a", "b", layout=("", "\nAda: *", "* “", "”"))
    with serving(prepare(), tmp_path / "log") as endpoint:
        async with connect(endpoint, Settings(), SkippingClock()) as models:
            answers = await models.fill("player", prompt, form)
    assert (answers.pick, answers.deed[:6]) == ("Row north", "I row ")


async def test_a_converted_embedder_tells_texts_apart_up_to_the_longest(tmp_path):
    model = embedder_file(
        tmp_path, catalogue("en"), print, FolderHub(tmp_path / "e", write_embedder)
    )
    with serving(model, tmp_path / "log", embeds=True) as endpoint:
        async with embedding(endpoint, Settings()) as embedder:
            key, again, long = await embedder.embed(["a key", "a key", "z" * 2000])
    assert key @ again == pytest.approx(1, abs=1e-3)
    assert not (key == long).all()


def test_an_interrupted_download_leaves_nothing_that_looks_ready(hub, prepare, tmp_path):
    hub.interrupt_at = "tokenizer.json"
    with pytest.raises(KeyboardInterrupt):
        prepare()
    assert not list((tmp_path / "models").glob("*.gguf"))
    hub.interrupt_at = None
    ready = prepare()
    hub.fetched.clear()
    assert (prepare(), hub.fetched) == (ready, [])
    assert not list((tmp_path / "models").rglob("*.safetensors"))


def test_the_publishers_gguf_is_fetched_at_a_pinned_revision(tmp_path):
    revisions = []

    class Publisher(Hub):
        def files(self, repository, revision=None):
            revisions.append(revision)
            return ["granite-Q8_0.gguf", "granite-Q4_0.gguf"]

        def fetch(self, repository, name, folder, revision=None):
            revisions.append(revision)
            folder.mkdir()
            (folder / name).write_text(name)
            return folder / name

    ready = model_file("", tmp_path, catalogue("en"), print, Publisher())
    assert ready.read_text() == "granite-Q4_0.gguf"
    assert len(set(revisions)) == 1 and regex.fullmatch("[0-9a-f]{40}", revisions[0])


@pytest.mark.parametrize(
    ("wanted", "message"),
    [("missing.gguf", "neither a file"), ("no/such-model", "Cannot fetch.*404")],
)
def test_a_model_that_cannot_be_had_is_named(prepare, wanted, message):
    with pytest.raises(UserError, match=message):
        prepare(wanted)


def test_a_broken_model_file_is_named(tmp_path):
    (tmp_path / "broken.gguf").write_text("no")
    with (
        pytest.raises(UserError, match="would not start"),
        serving(tmp_path / "broken.gguf", tmp_path / "log"),
    ):
        pass


def test_the_server_stops_when_its_parents_end_of_the_pipe_closes(prepare):
    command = [sys.executable, "-m", "bot.models.embedded.server"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as child:
        print(
            json.dumps({"model": str(prepare()), "key": "k", "embeds": False}),
            file=child.stdin,
            flush=True,
        )
        assert child.stdout.readline().startswith("http://127.0.0.1:")
        child.stdin.close()
        assert child.wait(30) == 0
