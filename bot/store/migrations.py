"""The database's format. Add a migration for each change, and never edit an old one."""

from pathlib import Path

from sqlite_utils import Database, Migrations

from bot.errors import UserError

migrations = Migrations("tablekeep")


@migrations()
def m001_sessions(db: Database) -> None:
    db.execute("""
        CREATE TABLE sessions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER,
            channel_id INTEGER,
            opened_at REAL NOT NULL,
            anchor_id INTEGER,
            panel_id INTEGER,
            lease TEXT,
            delivered INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0
        )""")
    db.execute(
        "CREATE UNIQUE INDEX one_table_a_channel ON sessions (channel_id) WHERE NOT finished"
    )
    db.execute("""
        CREATE TABLE events (
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            seq INTEGER NOT NULL,
            round INTEGER NOT NULL,
            kind TEXT NOT NULL,
            version INTEGER NOT NULL,
            data TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (session_id, seq)
        ) WITHOUT ROWID""")
    db.execute("""
        CREATE TABLE people (
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            user_id INTEGER,
            PRIMARY KEY (session_id, number),
            UNIQUE (session_id, user_id)
        )""")
    db.execute("""
        CREATE TABLE posts (
            message_id INTEGER PRIMARY KEY,
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            first_seq INTEGER NOT NULL,
            last_seq INTEGER NOT NULL,
            by_webhook INTEGER NOT NULL,
            struck INTEGER NOT NULL DEFAULT 0
        )""")
    db.execute("CREATE INDEX posts_by_session ON posts (session_id, message_id)")
    db.execute("CREATE TABLE guilds (id INTEGER PRIMARY KEY, settings TEXT NOT NULL)")


@migrations()
def m002_campaigns_and_usage(db: Database) -> None:
    db.execute("""
        CREATE TABLE campaigns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER NOT NULL,
            name TEXT NOT NULL,
            title TEXT NOT NULL,
            premise TEXT NOT NULL,
            saved TEXT,
            draft TEXT,
            upload_name TEXT,
            upload BLOB,
            UNIQUE (guild_id, name)
        )""")
    db.execute("""
        CREATE TABLE usage (
            guild_id INTEGER NOT NULL,
            day TEXT NOT NULL,
            session_id INTEGER NOT NULL,
            user_id INTEGER NOT NULL,
            model TEXT NOT NULL,
            calls INTEGER NOT NULL,
            sent INTEGER NOT NULL,
            cached INTEGER NOT NULL,
            written INTEGER NOT NULL,
            PRIMARY KEY (guild_id, day, session_id, user_id, model)
        ) WITHOUT ROWID""")


@migrations()
def m003_memory(db: Database) -> None:
    db.execute(
        "ALTER TABLE sessions ADD COLUMN follows INTEGER REFERENCES sessions ON DELETE SET NULL"
    )
    db.execute("""
        CREATE TABLE vectors (
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            model TEXT NOT NULL,
            digest BLOB NOT NULL,
            vector BLOB NOT NULL,
            UNIQUE (session_id, digest, model)
        )""")


@migrations()
def m004_secret_rolls(db: Database) -> None:
    db.execute("""
        CREATE TABLE secret_rolls (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER NOT NULL,
            user_id INTEGER NOT NULL,
            text TEXT NOT NULL,
            at REAL NOT NULL
        )""")
    db.execute("CREATE INDEX secret_rolls_by_member ON secret_rolls (guild_id, user_id)")


@migrations()
def m005_operating(db: Database) -> None:
    db.execute("ALTER TABLE sessions ADD COLUMN active_at REAL NOT NULL DEFAULT 0")
    db.execute("UPDATE sessions SET active_at = strftime('%s', 'now')")
    db.execute("CREATE INDEX sessions_by_server ON sessions (guild_id, finished)")
    db.execute("CREATE INDEX sessions_by_chronicle ON sessions (follows)")
    db.execute("""
        CREATE TABLE snapshots (
            session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
            code TEXT NOT NULL,
            state BLOB NOT NULL
        )""")
    db.execute("CREATE TABLE absences (guild_id INTEGER PRIMARY KEY, since REAL NOT NULL)")
    db.execute("CREATE TABLE logins (shard INTEGER NOT NULL, at REAL NOT NULL)")


@migrations()
def m006_erasure(db: Database) -> None:
    db.execute("ALTER TABLE people ADD COLUMN has_erased INTEGER NOT NULL DEFAULT 0")
    db.execute("CREATE TABLE scrub_requests (id INTEGER PRIMARY KEY AUTOINCREMENT)")
    # What an earlier release erased may still lie in the file's unused space.
    db.execute("INSERT INTO scrub_requests SELECT NULL FROM sessions LIMIT 1")


@migrations()
def m007_characters(db: Database) -> None:
    db.execute("""
        CREATE TABLE characters (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER,
            user_id INTEGER NOT NULL,
            name TEXT NOT NULL,
            rules TEXT NOT NULL,
            data TEXT NOT NULL,
            is_draft INTEGER NOT NULL DEFAULT 1,
            replaces INTEGER NOT NULL DEFAULT 0,
            typed TEXT NOT NULL DEFAULT '{}'
        )""")
    db.execute("CREATE INDEX characters_by_member ON characters (guild_id, user_id)")


@migrations()
def m008_scenarios(db: Database) -> None:
    db.execute("""
        CREATE TABLE scenarios (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER,
            digest TEXT NOT NULL,
            name TEXT NOT NULL,
            rules TEXT NOT NULL,
            at REAL NOT NULL,
            answers TEXT NOT NULL DEFAULT '{}',
            text TEXT NOT NULL
        )""")
    db.execute("""
        CREATE TABLE private_threads (
            session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            person INTEGER NOT NULL,
            thread_id INTEGER NOT NULL,
            PRIMARY KEY (session_id, person)
        )""")
    db.execute("ALTER TABLE posts ADD COLUMN thread_id INTEGER NOT NULL DEFAULT 0")


@migrations()
def m009_game_nights(db: Database) -> None:
    db.execute("""
        CREATE TABLE picture_counts (
            guild_id INTEGER PRIMARY KEY,
            day TEXT NOT NULL,
            made INTEGER NOT NULL
        )""")
    db.execute("""
        CREATE TABLE meetings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild_id INTEGER NOT NULL,
            data TEXT NOT NULL
        )""")
    db.execute("CREATE INDEX meetings_by_server ON meetings (guild_id)")


def migrate(db: Database, path: Path) -> None:
    ours = {migration.name for migration in migrations.pending(Database(memory=True))}
    if any(applied.name not in ours for applied in migrations.applied(db)):
        raise UserError("store-newer", path=str(path))
    db.enable_wal()
    migrations.apply(db)
