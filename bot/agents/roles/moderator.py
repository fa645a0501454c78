"""The moderator: opens a council, a debate or a performance, and sees a council through."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, get_args

from bot.agents.authoring.questions import Question, draft
from bot.agents.guard.flaws import as_a_report
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import direction, steering, story_prompt, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.game.campaign.format import Side
from bot.game.session import events as ev
from bot.game.session.speakers import Speaker
from bot.game.session.views import GmView, ModelView, View
from bot.locales import catalogue
from bot.models.forms import Choice, Form, Words, form_of
from bot.models.interface import Models, NoAnswer
from bot.text.sentences import finished

REMARK_WORDS, TOPIC_WORDS, STANCE_WORDS, CONCLUSION_WORDS, INSIGHT_WORDS = 22, 14, 12, 30, 16
INSIGHTS = 2


class CallForm(Form, name="call"):
    talk_is: Annotated[ev.Mood, Choice(get_args(ev.Mood), "open")]
    next: str


class RemarkForm(Form, name="remark"):
    answer: str


async def open_council(
    models: Models,
    guard: type[Guard],
    view: ModelView,
    topic: str,
    names: Sequence[str],
    options: Sequence[str],
) -> ev.DiscussionOpened:
    say = catalogue(view.language)
    remark = await _remark(models, guard, view, say("moderator-open", topic=as_data(topic)))
    listed = say("council-options", options=" / ".join(options)) if options else ""
    text = block(say("status-topic", topic=topic), listed, remark)
    return _convened(view, topic, text, [Speaker(name=name) for name in names])


async def open_debate(
    models: Models, view: GmView, topic: str, sides: dict[str, Side], *, as_written: bool
) -> ev.DiscussionOpened:
    say = catalogue(view.language)
    questions = {} if as_written else {"topic": Question(say("brief-motion"), topic, TOPIC_WORDS)}
    for n, (name, side) in enumerate(sides.items(), start=1):
        if not side.stance:
            brief = say("brief-stance", name=name, number=n)
            questions[f"stance_{n}"] = Question(brief, say("plain-stance", number=n), STANCE_WORDS)
        if not side.description:
            brief = say("brief-side", name=name)
            questions[f"description_{n}"] = Question(brief, "", STANCE_WORDS)
    given = (
        say("prompt-about", name=name, text=as_data(s.stance))
        for name, s in sides.items()
        if s.stance
    )
    task = block(direction(view), say("moderator-sharpen", topic=as_data(topic)), *given)
    text = await draft(models, view, task, questions) if questions else {}
    speakers = [
        Speaker(
            name=name,
            stance=side.stance or text[f"stance_{n}"],
            description=side.description or text[f"description_{n}"],
        )
        for n, (name, side) in enumerate(sides.items(), start=1)
    ]
    topic = text.get("topic", topic)
    stances = (
        say("prompt-about", name=s.name, text=say.prose([s.stance, s.description]))
        for s in speakers
    )
    return _convened(view, topic, block(say("debate-motion", topic=topic), *stances), speakers)


def open_performance(view: View, topic: str, names: Sequence[str]) -> ev.DiscussionOpened:
    text = catalogue(view.language)(
        "manzai-billing", topic=topic, tsukkomi=names[0], boke=names[-1]
    )
    return _convened(view, topic, text, [Speaker(name=name) for name in names])


async def step_in(
    models: Models, guard: type[Guard], view: ModelView, quietest: str
) -> ev.SpeechGiven:
    say = catalogue(view.language)
    request = say("moderator-step-in", topic=as_data(view.discussion.topic), name=quietest)
    text = await _remark(models, guard, view, request) or say("plain-step-in", name=quietest)
    return ev.SpeechGiven(speaker=view.campaign.gm.name, text=text)


async def call(models: Models, view: ModelView) -> ev.Called:
    names = tuple(each.name for each in view.discussion.speakers)
    form = CallForm.asking(next=Choice(names, ""))
    prompt = story_prompt(view, models.profile, catalogue(view.language)("moderator-call"))
    with suppress(NoAnswer):
        answers = await models.fill("referee", prompt, form)
        return ev.Called(speaker=answers.next, mood=answers.talk_is)
    return ev.Called()


async def sum_up(models: Models, view: GmView, options: Sequence[str]) -> ev.DiscussionClosed:
    say = catalogue(view.language)
    limits = {"conclusion": Limit.scaled(CONCLUSION_WORDS, models.profile, say)}
    limits |= {
        f"insight_{n}": Limit.scaled(INSIGHT_WORDS, models.profile, say)
        for n in range(1, INSIGHTS + 1)
    }
    fields: dict[str, Choice | Words] = {"decision": Choice(tuple(options))} if options else {}
    fields |= {key: limit.field for key, limit in limits.items()}
    request = block(
        say("summary-request", topic=as_data(view.discussion.topic)),
        say("summary-decision", options=" | ".join(options)) if options else "",
        say(
            "summary-fields", conclusion=str(limits["conclusion"]), insight=str(limits["insight_1"])
        ),
    )
    answers = dict.fromkeys(fields, "")
    with suppress(NoAnswer):
        prompt = story_prompt(view, models.profile, steering(view), request)
        answers = (await models.fill("summariser", prompt, form_of("minutes", fields))).model_dump()
    conclusion, *insights = (
        as_a_report(answers[key], limit, view) for key, limit in limits.items()
    )
    listed = (f"• {each}" for each in dict.fromkeys(insights) if each and each != conclusion)
    choice = options.index(answers["decision"]) if answers.get("decision") else None
    return ev.DiscussionClosed(
        speaker=view.campaign.gm.name,
        text=block(conclusion or say("plain-conclusion"), *listed),
        choice=choice,
    )


async def _remark(models: Models, guard: type[Guard], view: ModelView, request: str) -> str:
    say = catalogue(view.language)
    limit = Limit.scaled(REMARK_WORDS, models.profile, say)
    prompt = story_prompt(
        view, models.profile, x_cards(view), request, say("answer-length", limit=str(limit))
    )
    with suppress(NoAnswer):
        remark = await models.fill("narrator", prompt, RemarkForm.asking(answer=limit.field))
        return finished(limit.hold(guard(view).sift_speech(remark.answer)), say)
    return ""


def _convened(
    view: View, topic: str, text: str, speakers: Sequence[Speaker]
) -> ev.DiscussionOpened:
    return ev.DiscussionOpened(
        speaker=view.campaign.gm.name, topic=topic, text=text, speakers=tuple(speakers)
    )
