"""What each server's admins have chosen."""

from pydantic import BaseModel, ConfigDict

from bot.store.database import Store


class GuildSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    suggestions: bool = True
    messages: bool = False


class Guilds:
    """Cached, because every message in a table's channel asks. A guild has one process."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[int, GuildSettings] = {}

    async def settings(self, guild_id: int) -> GuildSettings:
        if guild_id not in self._known:
            sql = "SELECT settings FROM guilds WHERE id = ?"
            row = await self._store.read(lambda db: db.execute(sql, [guild_id]).fetchone())
            self._known.setdefault(
                guild_id, GuildSettings.model_validate_json(row[0] if row else "{}")
            )
        return self._known[guild_id]

    async def change(self, guild_id: int, **changes: bool) -> None:
        changed = (await self.settings(guild_id)).model_copy(update=changes)
        sql, values = (
            "INSERT OR REPLACE INTO guilds VALUES (?, ?)",
            [guild_id, changed.model_dump_json()],
        )
        await self._store.write(lambda db: db.execute(sql, values))
        self._known[guild_id] = changed
