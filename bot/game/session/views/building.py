"""Builds each viewer's view of a state."""

from itertools import islice

from bot.game.audience import Audience, SeatViewer, Viewer, may_know, visible
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Challenge
from bot.game.copying import replace
from bot.game.dice import dice_for
from bot.game.engine import backtracking, leaks, pacing
from bot.game.engine.combatants import health_of
from bot.game.engine.operations.bodies import use_of
from bot.game.engine.operations.goods import allowance
from bot.game.engine.rulings import Ruling, attempt
from bot.game.session import events as ev
from bot.game.session.state import MAX_DEAD, Aside, Phase, State
from bot.game.session.views.parts import (
    CampaignNotes,
    Discussion,
    Gauge,
    Goal,
    Member,
    Recollection,
    Results,
    Round,
    Route,
    Setting,
    Story,
    Threat,
    Whisper,
    World,
)
from bot.game.session.views.roles import CharacterView, GmView, ModelView, RefereeView, View
from bot.game.world import search
from bot.game.world.calendar import moment
from bot.game.world.foes import Foe
from bot.game.world.handouts import with_names
from bot.game.world.unseen import secret_items

TABLE_DICE = ((1, 4), (1, 6), (2, 6), (3, 6), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100))
ROUNDS_BEFORE_A_HINT = 2
ROUNDS_A_DIRECTION_LASTS = 3
MAX_PEOPLE, MAX_ABSENT, MAX_WAYS, MAX_ITEMS = 12, 16, 8, 12
MAX_FACTS, MAX_QUESTS, MAX_CLOCKS = 5, 4, 4
_NOTHING = Recollection()


def view(state: State) -> View:
    """Build what everyone may know."""
    return _view(state, Audience.PUBLIC)


def model_view(state: State, recollection: Recollection = _NOTHING) -> ModelView:
    return _model_view(state, Audience.PUBLIC, recollection)


def character_view(
    state: State, name: str, recollection: Recollection = _NOTHING, *, is_own: bool = True
) -> CharacterView:
    """Build what a character knows. Unless it `is_own`, leave out what is private to them."""
    viewer = state.seats.viewer(name) if is_own else Audience.PUBLIC
    brief = state.round.discussion and state.round.discussion.brief
    has_options = name in state.world.living and state.round.phase is Phase.DECLARE
    handout = state.handout_of(name) if is_own else None
    hidden = secret_items(state.world, name) if is_own and name in state.world.sheets else ()
    return CharacterView(
        **vars(_model_view(state, viewer, recollection)),
        name=name,
        secret=state.world.facts[name].text if is_own and state.world.is_hidden(name) else "",
        whispers=_whispers(state, name, viewer),
        options=tuple(state.system.options(state.world, name)) if has_options else (),
        brief=brief.sources if is_own and brief and brief.seat == name else (),
        handout_secret=with_names(handout.secret, state.world) if handout else "",
        secret_items=tuple(hidden),
        is_in_private=is_own and state.world.is_in_private(name),
    )


def gm_view(
    state: State, recollection: Recollection = _NOTHING, aside: Aside | None = None
) -> GmView:
    """Build the GM's view of the round or, with none of the host's direction, of a line of talk."""
    return _gm_view(state, Audience.PUBLIC if aside else Audience.GM, recollection, aside)


def private_gm_view(state: State, seat: str, recollection: Recollection = _NOTHING) -> GmView:
    """Build the GM's view of what one character has seen in private in this round."""
    seen, turn = _gm_view(state, SeatViewer(seat), recollection, None), state.round.turn(seat)
    results = Results({seat: turn.action} if turn.action else {}, state.round.results_for(seat))
    return replace(
        seen,
        round=replace(seen.round, results=results, conclusion=None),
        story=replace(seen.story, told=()),
        direction="",
    )


def referee_view(
    state: State, recollection: Recollection = _NOTHING, aside: Aside | None = None
) -> RefereeView:
    made = {seat: turn.ruling for seat, turn in state.round.turns.items() if turn.ruling}
    if moves := state.round.moves:
        made[""] = Ruling(steps=moves, position=state.seq if state.round.may_rewrite_moves else 0)
    return RefereeView(
        **vars(_gm_view(state, Audience.REFEREE, recollection, aside)),
        truth=state.world,
        written=state.campaign,
        whispers={seat: tuple(leaks.whispers_of(state, seat)) for seat in state.seats.holders},
        intentions=made,
        allowance=allowance(state),
        clocks_to_play=tuple(pacing.clocks_to_play(state)),
        has_stalled=pacing.has_stalled(state),
        needs_an_ending=pacing.needs_an_ending(state),
        table_rolls=_table_rolls(state) if state.campaign.passages else {},
    )


def _table_rolls(state: State) -> dict[str, int]:
    draw = dice_for(state.seed, state.round.number, "/tables")
    return {f"{n}d{sides}": sum(draw(sides) for _ in range(n)) for n, sides in TABLE_DICE}


def _gm_view(
    state: State, viewer: Viewer, recollection: Recollection, aside: Aside | None
) -> GmView:
    is_directed = state.round.number - state.steering.direction_round < ROUNDS_A_DIRECTION_LASTS
    return GmView(
        **vars(_model_view(state, viewer, recollection, aside)),
        direction=state.steering.direction if is_directed and not aside else "",
        unwon_items=_unwon_items(state),
    )


def _model_view(
    state: State, viewer: Viewer, recollection: Recollection, aside: Aside | None = None
) -> ModelView:
    seen, avoided = _view(state, viewer, aside), state.steering.avoided
    return ModelView(**vars(seen), avoided=avoided, recollection=recollection)


def _view(state: State, viewer: Viewer, aside: Aside | None = None) -> View:
    seat = viewer.seat if isinstance(viewer, SeatViewer) else ""
    state = state if viewer is Audience.REFEREE else state.as_seen_by(seat)
    campaign, talk, world = state.campaign, state.round.discussion, state.world
    own = aside.said.seat if aside else seat
    here = world.place_of(own) if own in world.sheets else state.focus
    others = () if aside else (place for place in world.occupied if place != here)
    return View(
        language=campaign.language,
        campaign=_notes(state),
        round=_round(state, viewer, aside),
        party={each.name: _member(state, each, here) for each in campaign.cast if each.name},
        setting=_setting(state, here) if here in world.places else Setting(),
        elsewhere=tuple(_setting(state, place) for place in others),
        world=_world(state, seat),
        story=Story(
            summary=state.story.summary,
            recent=visible(state.story.recent, viewer),
            told=() if aside else state.story.told,
            x_card_played=state.steering.x_card_played,
        ),
        discussion=Discussion(
            is_talk=state.scene.is_talk if world.scene_id else campaign.is_show,
            topic=talk.topic if talk else "",
            speakers=talk.speakers if talk else (),
        ),
    )


def _notes(state: State) -> CampaignNotes:
    campaign = state.campaign
    return CampaignNotes(
        title=campaign.title,
        premise=campaign.premise,
        genre=campaign.genre,
        tone=campaign.tone,
        quest=campaign.quest,
        past=campaign.past,
        gm=campaign.gm,
        open_ended=campaign.open_ended,
        currency=state.currency,
        system=state.system,
        house=state.house,
        is_scenario=campaign.is_scenario,
    )


def _round(state: State, viewer: Viewer, aside: Aside | None) -> Round:
    now = state.round
    declared = visible((turn.action for turn in now.turns.values() if turn.action), viewer)
    actions = {each.seat: each for each in declared}
    if now.held_back:
        has_acted = {each.seat for each in now.results if isinstance(each, ev.Resolved)}
        actions = {seat: each for seat, each in actions.items() if seat in has_acted}
    results = Results(actions, now.results)
    if aside:
        words = ev.Declared(seat=aside.said.seat, text=aside.said.text, by_person=True)
        results = Results({words.seat: words}, aside.results)
    return Round(
        number=now.number,
        of=state.rounds,
        is_counted=not state.campaign.open_ended and state.pacing != "free",
        results=results,
        is_paused=state.paused is not None,
        is_led_by_people=state.is_led_by_people,
        is_leaving=bool(now.goto),
        is_halted=bool(now.held_back) and not aside,
        conclusion=now.conclusion,
        is_over=now.conclusion is not None and now.phase is not Phase.NARRATE,
    )


def _world(state: State, seat: str) -> World:
    campaign, world = state.campaign, state.world
    dead = tuple(name for name in world.dead[-MAX_DEAD:] if name not in world.dead_unseen)
    people = (p for p in reversed(world.people.values()) if p.is_met and p.at not in world.occupied)
    clocks = [clock for clock in world.running_clocks if not clock.is_hidden]
    quests = (
        each for each in reversed(world.quests.values()) if each.title and each.status == "open"
    )
    items = (item for sheet in world.sheets.values() for item in sheet.items)
    return World(
        now=moment(world.minutes, campaign.hour),
        clocks=tuple(Gauge(c.id, c.title, c.filled, c.size) for c in clocks[:MAX_CLOCKS]),
        quests=tuple(islice(quests, MAX_QUESTS))[::-1],
        facts=tuple(islice(search.known_facts(world, seat), MAX_FACTS))[::-1],
        dead=dead,
        absent=tuple(p.name for p in islice(people, MAX_ABSENT) if p.name not in dead),
        consumables={item: use for item in dict.fromkeys(items) if (use := use_of(state, item))},
        pictures={s.id: s.picture for s in campaign.scenes if s.picture and s.id in world.visited},
        portraits=world.portraits,
    )


def _whispers(state: State, seat: str, viewer: Viewer) -> tuple[Whisper, ...]:
    """List what the seat's present player and the GM have told each other."""
    holder = state.seats.holders.get(seat)
    return tuple(
        Whisper(each.said.text, each.answer)
        for each in state.talk.whispers
        if holder and each.said.person == holder.person and may_know(viewer, each.said.audience)
    )


def _unwon_items(state: State) -> tuple[str, ...]:
    scenes = (scene for place in state.world.occupied if (scene := state.scene_at(place)))
    prizes = (c.success.item for s in scenes for c in s.challenges if state.is_open(s.id, c))
    return tuple(item for item in prizes if item and item not in state.world.items)


def _member(state: State, character: Character, here: str) -> Member:
    name, turn, world = character.name, state.round.turn(character.name), state.world
    there = world.places.get(world.at.get(name, here))
    return Member(
        character=character.in_public(),
        sheet=(sheet := world.sheets.get(name)),
        armour=state.system.armour(sheet, world, name) if sheet else 0,
        concentration=next(
            (e.name for e in world.lasting if e.by == name and e.is_concentration), ""
        ),
        effects=tuple(e.name for e in world.lasting_on(name) if e.name not in e.conditions),
        held_by_person=name in state.seats.holders,
        awaited=state.round.phase is Phase.DECLARE and bool(turn.awaited),
        deadline=turn.deadline,
        conditions=tuple(state.conditions_of(name)),
        is_gone=name in world.sheets and name not in world.living,
        away=there.name if there and there.id != here else "",
        handout=(handout := state.handout_of(name)) and handout.in_public(),
        engaged=tuple(world.engaged_with(name)),
        is_far=bool(world.zones.get(name)),
    )


def _setting(state: State, place_id: str) -> Setting:
    world, scene = state.world, state.scene_at(place_id)
    place = world.places[place_id]
    people = world.living_at(place_id)
    is_stuck = state.round.number - world.progress_round == ROUNDS_BEFORE_A_HINT
    ways = list(place.ways.items())[-MAX_WAYS:]
    return Setting(
        id=place.id,
        title=place.name,
        description=place.description,
        seats=tuple(world.seats_at(place_id)),
        npcs=tuple(each.npc.in_public() for each in people[-MAX_PEOPLE:]),
        followers=tuple(each.name for each in people if each.follows),
        ways=tuple(Route(world.places[to].name, n, to in world.visited) for to, n in ways),
        items=dict(list(place.items.items())[-MAX_ITEMS:]),
        goals=tuple(_goal(state, scene.id, each) for each in scene.challenges) if scene else (),
        foes=tuple(_threat(state, each) for each in world.foes_at(place_id)),
        allies=tuple(_threat(state, each) for each in world.allies if each.at == place_id),
        order=world.initiative,
        hint=scene.hint if scene and is_stuck else "",
    )


def _threat(state: State, fighter: Foe) -> Threat:
    return Threat(
        fighter.name,
        fighter.description,
        health_of(fighter.hit_points, fighter.max_hit_points),
        tuple(state.conditions_of(fighter.name)),
        tuple(state.world.engaged_with(fighter.name)),
        bool(state.world.zones.get(fighter.name)),
    )


def _goal(state: State, scene_id: str, challenge: Challenge) -> Goal:
    rulings = (turn.ruling for turn in state.round.turns.values() if not turn.is_secret)
    return Goal(
        id=challenge.id,
        title=challenge.title,
        check=challenge.check and (state.system.find_check(challenge.check) or challenge.check),
        lacking=state.lacking(challenge),
        is_exit=challenge.is_exit,
        is_open=state.is_open(scene_id, challenge),
        is_detour=backtracking.is_detour(state, challenge),
        is_taken=any(ruling == attempt(challenge.id) for ruling in rulings),
    )
