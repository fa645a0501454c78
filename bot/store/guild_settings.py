"""Stores the settings that each server's admins have chosen."""

import asyncio
from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.game.session.events import Pacing
from bot.game.session.house_rules import HouseRules
from bot.locales import Language
from bot.settings import Settings
from bot.store.database import Store

Limit = Literal["tables", "server_tokens", "member_tokens", "server_pictures"]


class GuildSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    suggestions: bool = True
    messages: bool = False
    maps: bool = True
    time_zone: str | None = None
    language: Language | None = None
    channels: tuple[int, ...] = ()
    """Where a table may be started. None listed means anywhere."""
    starters: int | None = None
    editors: int | None = None
    """Roles: who may start a table, if not anyone, and who may manage campaigns."""
    pacing: Pacing = "free"
    """The first release stored `live` with any change of settings, chosen or not. It is kept."""
    house: HouseRules = HouseRules()
    tables: int | None = None
    server_tokens: int | None = None
    member_tokens: int | None = None
    server_pictures: int | None = None

    def limit(self, name: Limit, operator: Settings) -> int:
        """Return the admins' limit, capped by the operator's, which is also the default."""
        ceiling: int = getattr(operator, f"most_{name}")
        chosen: int | None = getattr(self, name)
        return ceiling if chosen is None else min(chosen, ceiling)


class Guilds:
    """Reads and writes servers' settings through a cache.

    Every message in a table's channel reads them. Only one process serves a server, so the cache is
    never stale.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[int, GuildSettings] = {}
        self._changing = asyncio.Lock()

    async def settings(self, guild_id: int) -> GuildSettings:
        if guild_id not in self._known:
            sql = "SELECT settings FROM guilds WHERE id = ?"
            row = await self._store.read(lambda db: db.execute(sql, [guild_id]).fetchone())
            self._known.setdefault(
                guild_id, GuildSettings.model_validate_json(row[0] if row else "{}")
            )
        return self._known[guild_id]

    def forget(self, guild_id: int) -> None:
        self._known.pop(guild_id, None)

    async def change(
        self, guild_id: int, changes: Callable[[GuildSettings], dict[str, object]]
    ) -> GuildSettings:
        """Update a server's settings.

        `changes` is called under a lock with the current settings, so no update is lost.
        """
        async with self._changing:
            before = await self.settings(guild_id)
            changed = before.model_copy(update=changes(before))
            sql, values = (
                "INSERT OR REPLACE INTO guilds VALUES (?, ?)",
                [guild_id, changed.model_dump_json()],
            )
            await self._store.write(lambda db: db.execute(sql, values))
            self._known[guild_id] = changed
        return changed
