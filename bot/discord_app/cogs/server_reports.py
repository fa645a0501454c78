"""Formats a server's settings and its token usage."""

from collections.abc import Iterable, Sequence

from bot.clock import DAY
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.markup import escaped
from bot.locales import Catalogue, catalogue
from bot.models.budgets import cost, day_of
from bot.settings import Settings
from bot.store import sessions, usage
from bot.store.guild_settings import GuildSettings
from bot.store.usage import NO_SESSION, Usage
from bot.table.timing import Timing

DAYS, SESSIONS, MEMBERS = 14, 10, 5


def settings_report(chosen: GuildSettings, operator: Settings, say: Catalogue) -> str:
    house, timing = chosen.house, Timing(operator.turn_seconds, 0).under(chosen.house)

    def listed(things: Iterable[str]) -> str:
        return say.listed(things) or "none"

    report = say(
        "config-report",
        language=catalogue(chosen.language)("language-name") if chosen.language else "none",
        channels=listed(f"<#{each}>" for each in chosen.channels),
        starters=f"<@&{chosen.starters}>" if chosen.starters else "none",
        editors=f"<@&{chosen.editors}>" if chosen.editors else "none",
        tables=chosen.limit("tables", operator),
        pacing=say(f"pacing-{chosen.pacing}"),
        seconds=round(timing.turn_seconds),
        hours=round(timing.post_hours),
        rating=say(f"rating-{house.rating if operator.most_rating == 'mature' else 'everyone'}"),
        lines=escaped(say.listed(house.lines)) or "–",
        veils=escaped(say.listed(house.veils)) or "–",
        server=chosen.limit("server_tokens", operator),
        member=chosen.limit("member_tokens", operator),
        suggestions=say("on" if chosen.suggestions else "off"),
        messages=say("on" if chosen.messages else "off"),
    )
    more = [
        say("config-maps", maps=say("on" if chosen.maps else "off")),
        say("config-zone", zone=escaped(chosen.time_zone or "–")),
        operator.image_model
        and say("config-pictures", cap=chosen.limit("server_pictures", operator)),
    ]
    return "\n".join(filter(None, [report, *more]))


async def usage_report(registry: TableRegistry, guild_id: int, say: Catalogue) -> str:
    settings, since = registry.settings, day_of(registry.services.clock.now() - (DAYS - 1) * DAY)
    today = await registry.budgets.spent_today(guild_id)
    chosen = await registry.guilds.settings(guild_id)

    def amount(usages: Sequence[Usage]) -> str:
        money = cost(usages, settings.prices)
        price = (
            ""
            if money is None
            else f" · {money:,.{2 if money >= 0.1 else 4}f} {escaped(settings.currency)}"
        )
        tokens, calls = sum(each.tokens for each in usages), sum(each.calls for each in usages)
        return say("usage-amount", tokens=tokens, calls=calls) + price

    found = [say("usage-today", tokens=today.total(), cap=chosen.limit("server_tokens", settings))]
    found += [f"<@{user}> · {tokens:,}" for user, tokens in today.most_common(MEMBERS) if user]
    if settings.image_model:
        made = await usage.pictures_on(
            registry.store, guild_id, day_of(registry.services.clock.now())
        )
        found.append(
            say("usage-pictures", made=made, cap=chosen.limit("server_pictures", settings))
        )
    if by_day := await usage.grouped(registry.store, guild_id, since, "day"):
        found += [say("usage-by-day"), *(f"{day} · {amount(used)}" for day, used in by_day.items())]
        by_session = await usage.grouped(registry.store, guild_id, since, "session_id")
        apart = by_session.pop(NO_SESSION, None)
        found.append(say("usage-by-session"))
        for number, used in list(by_session.items())[:SESSIONS]:
            channel = (await sessions.find(registry.store, int(number))).channel
            where = f" <#{channel.channel_id}>" if channel else ""
            found.append(f"{say('usage-session', id=str(number))}{where} · {amount(used)}")
        found += [f"{say('usage-apart')} · {amount(apart)}"] if apart else []
    return "\n".join(found)
