"""A session with everything that is added to its posts keeps within its channel's budget."""

from tests.support.discord import Server
from tests.support.harbour import NAN, harbour, move
from tests.support.images import png
from tests.support.meetings import at, on_a_tuesday, schedule, wait_until

PLACES = [
    f"The {each}" for each in ("Fort", "Mill", "Inn", "Forge", "Ford", "Well", "Yard", "Pier")
]


class InstantPainter:
    max_a_session = 99

    async def paint(self, prompt):
        return png()


def writes(server):
    """Count the posts, edits and deletions in channels. Answers to commands are not among them."""
    own = f"/webhooks/{server.env.backend.application_id}/"
    return sum(
        each.method != "GET"
        and (each.path.startswith("/webhooks/") or "/messages" in each.path)
        and not each.path.startswith(own)
        for each in server.env.http_requests
    )


async def test_a_scheduled_show_with_maps_pictures_and_a_card_keeps_to_the_write_budget(store):
    server = Server(store, pace=0)
    server.painter = InstantPainter()
    for place in PLACES:
        keeper = {"op": "npc", "name": f"{place}'s keeper", "description": "Thin."}
        server.models.script["referee"].append([{"success": [move(["Dax", NAN], place), keeper]}])
    async with server.running():
        await server.shelve("harbour", harbour(1))
        admin = await on_a_tuesday(server)
        await schedule(server, admin, "8pm", campaign="harbour", serial=True, rounds=len(PLACES))
        await wait_until(server, at(9, 19, 59))
        totals = [writes(server)]
        for _ in range(300):
            await server.wait(1)
            totals.append(writes(server))
        files = [each.filename for message in server.messages() for each in message.attachments]
        assert files.count("map.jpg") >= 6 and files.count("picture.jpg") >= 6
        assert server.count("The way:") == 1

    def most_in(seconds):
        return max(later - first for first, later in zip(totals, totals[seconds:], strict=False))

    assert most_in(2) <= 4 and 20 < most_in(60) <= 28
