"""Puts the meanings of an action's parts together, and decides whether its player should pick."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.agents.small import weights
from bot.agents.small.part_meanings import Meaning

Whole = list[Meaning]
"""One meaning for each thing that an action does."""


def likeliest(parts: Sequence[Sequence[Meaning]]) -> list[Whole]:
    """Give the best reading, and the next too if that is close or the best cannot be taken back."""
    firsts = [part[0] for part in parts]
    best = _joined(firsts)
    rivals = [
        (not first.is_final, first.odds - other.odds, whole)
        for at, (first, *others) in enumerate(parts)
        for other in (*others, Meaning("do", first.text, -inf))
        if _effects(whole := _joined([*firsts[:at], other, *firsts[at + 1 :]])) != _effects(best)
    ]
    can_be_undone, gap, second = min(rivals, key=lambda each: each[:2], default=(True, inf, []))
    is_sure = can_be_undone and gap >= weights.CLOSE
    return [best] if is_sure else [best, second]


def _joined(meanings: Sequence[Meaning]) -> Whole:
    """Join the parts that are one thing in several words, as ordering a pie and paying for it."""
    kinds = {each.kind for each in meanings}
    found: dict[str, Meaning] = {}
    for each in meanings:
        is_payment = each.kind == "give" and not each.thing and "buy" in kinds
        key: str = "buy" if is_payment else "do" if each.is_improvised else each.kind
        key += each.thing if key == "take" else ""
        kept = found.get(key, each)
        text = each.text if kept is each else f"{kept.text} {each.text}"
        is_later_better = (kept.kind == "give" and not is_payment) or each.kind in ("go", "look")
        found[key] = replace(each if is_later_better else kept, text=text)
    return list(found.values())


def _effects(whole: Whole) -> set[tuple[str, str]]:
    """List what a reading does to the books. Nothing less is worth a question."""
    return {(m.kind, m.thing) for m in whole if not (m.is_improvised or m.kind == "say")}
