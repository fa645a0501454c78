"""How events change what may get a picture."""

from dataclasses import replace

from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import Gallery, State

EVENTS = frozenset({ev.SceneEntered, ev.Narrated, ev.Answered, ev.PictureTried, ev.XCardPlayed})
LATEST = 3


def after(state: State, entry: Entry) -> Gallery:
    gallery = state.gallery
    match event := entry.event:
        case ev.SceneEntered(scene=place):
            return replace(gallery, places=(*gallery.places, place)[-LATEST:])
        case ev.Narrated(speaker=name) | ev.Answered(speaker=name):
            if name in state.world.people and name not in gallery.speakers:
                return replace(gallery, speakers=(*gallery.speakers, name)[-LATEST:])
        case ev.PictureTried():
            return replace(gallery, tries=(*gallery.tries, event))
        case ev.XCardPlayed():
            # Whatever is waiting for its picture may be what someone objects to.
            return Gallery(tries=gallery.tries, x_card_seq=entry.seq)
    return gallery
