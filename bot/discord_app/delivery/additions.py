"""What is added to a post as it goes out, and is in no log: a map, or a session's card."""

import asyncio
from dataclasses import replace

from bot.discord_app.ui.images import Image
from bot.discord_app.ui.rendering import Draft, ending
from bot.discord_app.ui.results import note_line
from bot.game.session import events as ev
from bot.game.session.views import view
from bot.game.session.views.chart import chart
from bot.table.retelling import closing_card
from bot.table.table import Table


async def with_map(draft: Draft, table: Table) -> Draft:
    """Attach the map to the post of a place that the party has not been to before."""
    event, state = draft.first.event, table.state_after(draft.last_seq)
    assert isinstance(event, ev.SceneEntered)
    scene = state.campaign.find_scene(event.scene)
    if event.scene in table.shown.world.visited or (scene and scene.is_talk):
        return draft
    if not (known := chart(state)) or len(known.sites) < 2:
        return draft
    return replace(draft, images=(*draft.images, await asyncio.to_thread(Image.of_a_map, known)))


async def with_card(draft: Draft, table: Table) -> Draft:
    notes = await closing_card(table.state, await table.session.entries(), table.services)
    return replace(draft, content=ending(draft.first, view(table.state), [*map(note_line, notes)]))
