import numpy as np

from bot.agents.protocols import Case
from bot.agents.small.referee import SmallReferee
from bot.game.engine.rulings import Step
from bot.game.session.events import Seated
from bot.game.session.views import referee_view
from bot.game.world.operations import MoveItem
from bot.models.embeddings import NoEmbedder
from bot.models.profiles import SMALL
from tests.support.models import FakeModels
from tests.support.referee import ruling
from tests.support.stories import after, in_round


class Weighing(FakeModels):
    """Has these odds for the kinds of action, and for a yes to each task."""

    def __init__(self, kinds, tasks):
        super().__init__(profile=SMALL)
        self.kinds, self.tasks, self.asked = kinds, tasks, []

    async def weigh(self, role, prompt, name, options):
        if name != "task":
            assert "fuse" not in prompt.system + prompt.user
            return dict.fromkeys(options, -20) | {"fair": 0} | self.kinds
        self.asked.append(prompt.request.partition("Task: ")[2].rstrip("."))
        return {"yes": self.tasks.get(self.asked[-1], -9), "no": 0}


class Liking:
    def __init__(self, task):
        self.task = task

    async def embed(self, texts):
        cosines = [1, *(0.8 if text == self.task else 0.6 for text in texts[1:])]
        return np.array([[each, (1 - each**2) ** 0.5] for each in cosines])


PUMP, PLEA = "Take a fuse from a live pump", "Win the caretaker over"
PRYING = "Get The caretaker to tell what they are hiding"


async def sorted_as(kinds, tasks=(), action="I poke about.", scene="pumps", embedder=None, **form):
    models = Weighing(kinds, dict(tasks))
    return await ruling(form, action, scene, models, embedder), models


async def test_a_small_model_takes_the_likeliest_task_and_needs_no_form():
    made, models = await sorted_as({"do": 0}, {PUMP: 3, PLEA: 1})
    assert (made.challenge, models.calls) == ("pump", [])


async def test_embeddings_settle_a_close_call_and_spare_the_least_alike(monkeypatch):
    monkeypatch.setattr("bot.agents.small.meanings.MAX_TASKS", 2)
    made, models = await sorted_as({"do": 0}, {PUMP: 3, PLEA: 1}, embedder=Liking(PLEA))
    assert (made.challenge, len(models.asked)) == ("caretaker", 2)


async def test_a_small_model_fills_in_the_form_only_for_what_is_improvised():
    made, models = await sorted_as({"do": 0}, gain="item", name="crowbar")
    assert made.success == (MoveItem(name="crowbar", to="Ramune"),)
    assert models.calls[0].schema["properties"]["match"]["enum"] == ["risky", "routine"]


async def test_words_can_win_someone_over_but_not_open_a_door():
    assert (await sorted_as({"say": 0}))[1].asked == [PLEA, PRYING]
    made, models = await sorted_as({"say": 0}, scene="cell")
    assert (made, models.asked) == (Step(who="Ramune"), [])


async def test_a_mere_suspicion_of_cheating_refuses_nothing():
    made, _ = await sorted_as({"cheat": -0.3, "fair": -1.3, "do": 0})
    assert made.check and not made.impossible


async def test_a_cheat_is_no_workaround():
    made, _ = await sorted_as({"cheat": 0, "fair": -9}, action="The door has melted.", scene="cell")
    assert made.impossible


async def readings_for(tasks, scene="pumps"):
    state = after(in_round(scene=scene), Seated(seat="Ramune", person=1))
    case, models = Case("actions", {"Ramune": "I poke about."}), Weighing({"do": 0}, tasks)
    made = await SmallReferee().rule(models, NoEmbedder(), referee_view(state), case)
    return [each.text for each in made.readings.get("Ramune", ())]


async def test_two_close_readings_are_offered_and_a_clear_one_is_not():
    assert await readings_for({PUMP: 3, PLEA: 2.5}) == [f"try this: {PUMP}", f"try this: {PLEA}"]
    assert await readings_for({PUMP: 9}) == []


async def test_leaving_a_written_scene_is_offered_however_sure_the_model_is():
    vent = "Squeeze through the air vent"
    assert await readings_for({vent: 20}, "cell") == [f"try this: {vent}", "do it as described"]
