"""A session as JSON lines: everything that was shown, including what was later taken back."""

import json
from collections.abc import Sequence

from bot.exports.script import debrief_lines
from bot.game.session.events import Declared, Ended, Entry, Judged, Rewound, SpeechGiven
from bot.game.session.fold import fold
from bot.locales import catalogue
from bot.presentation.debrief import is_opened
from bot.presentation.events import Line, lines


def as_json(line: Line) -> str:
    fields: dict[str, object] = {
        "seq": line.seq,
        "round": line.round,
        "kind": line.kind,
        "speaker": line.speaker,
        "text": line.text,
    }
    if line.title:
        fields["title"] = line.title
    if isinstance(line.event, Ended):
        fields["outcome"] = line.event.outcome
    if isinstance(line.event, Judged):
        fields |= {
            "scores": line.event.scores,
            "total": line.event.total,
            "winner": line.event.winner,
        }
    if isinstance(line.event, SpeechGiven) and line.event.sources:
        fields["sources"] = [
            each.model_dump(include={"title", "url"}) for each in line.event.sources
        ]
    if isinstance(line.event, Rewound):
        fields["to"] = line.event.to
        fields |= {"keeps": line.event.keeps} if line.event.keeps else {}
    if isinstance(line.event, Declared) and line.event.replaces:
        fields["replaces"] = line.event.replaces
    # Some readers take these three for the end of a line.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return json.dumps(fields, ensure_ascii=False).translate(breaks)


def jsonl(entries: Sequence[Entry]) -> str:
    said = lines(entries, catalogue(fold(entries).campaign.language))
    if is_opened(entries):
        said[-1:] = debrief_lines(said[-1], entries)
    return "".join(f"{as_json(line)}\n" for line in said)
