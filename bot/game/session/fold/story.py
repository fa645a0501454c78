"""How events add to the story that has been told."""

from bot.game.copying import replace
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import State, Story

RETOLD = frozenset(
    {
        ev.SceneEntered,
        ev.Declared,
        ev.Resolved,
        ev.AutomaticRoll,
        ev.Revealed,
        ev.Shown,
        ev.Concealed,
        ev.Confided,
        ev.Narrated,
        ev.Twisted,
        ev.Talked,
        ev.Answered,
        ev.Queried,
        ev.DiscussionOpened,
        ev.SpeechGiven,
        ev.DiscussionClosed,
        ev.Judged,
        ev.Decided,
    }
)
"""The events that prompts retell."""
TIMED = frozenset(
    {
        ev.Recapped,
        ev.QuestGiven,
        ev.Introduced,
        ev.SceneEntered,
        ev.Declared,
        ev.Shown,
        ev.Narrated,
        ev.DiscussionOpened,
        ev.SpeechGiven,
        ev.DiscussionClosed,
        ev.Judged,
    }
)
"""The events that take time to read."""
EVENTS = frozenset(
    {
        *RETOLD,
        *TIMED,
        ev.FirstPartTold,
        ev.RoundClosed,
        ev.Summarised,
        ev.XCardPlayed,
        ev.EpilogueTold,
    }
)


def after(state: State, entry: Entry) -> Story:
    story, event = state.story, entry.event
    is_retold, is_timed = type(event) in RETOLD, type(event) in TIMED
    if is_retold or is_timed:
        story = replace(
            story,
            recent=(*story.recent, entry) if is_retold else story.recent,
            last_turn_seq=entry.seq if is_timed else story.last_turn_seq,
        )
    match event:
        case ev.Narrated():
            return replace(story, told=(*story.told, event))
        case ev.FirstPartTold() | ev.RoundClosed():
            return replace(story, told=())
        case ev.Declared(by_person=True, replaces=replaces):
            return replace(story, recent=tuple(e for e in story.recent if e.seq != replaces))
        case ev.Summarised(text=text, through=through) if text:  # An erased one is written again.
            recent = tuple(each for each in story.recent if each.seq > through)
            return replace(story, summary=text, recent=recent)
        case ev.XCardPlayed():
            # The spectators' twist may be what someone objects to.
            recent = tuple(each for each in story.recent if not isinstance(each.event, ev.Twisted))
            return replace(story, recent=recent)
        case ev.Recapped(text=text):
            return replace(story, is_recapped=True, summary=text)
        case ev.QuestGiven():
            return replace(story, quest_given=True)
        case ev.EpilogueTold():
            return replace(story, epilogue_told=True, told=())
    return story
