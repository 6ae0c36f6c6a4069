"""Opening a database: SQLite in memory, SQLite in a file, or PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Engine, QueuePool, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from sds.errors import SdsError
from sds.extras import missing
from sds.server.settings import PATIENCE_S
from sds.server.store.tables import metadata

MOST_MEMORY = 256 * 2**20  # bytes, for conversations that have no database
MIGRATION_LOCK = 0x736473
EXAMPLES = "Write sqlite:///sds.db or postgresql://USER:PASSWORD@HOST/NAME."
SQLITE_SETUP = (
    "PRAGMA foreign_keys = ON",
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",  # an answered turn survives even a power cut
    "PRAGMA secure_delete = ON",
)
POSTGRESQL_SETUP = (
    f"SET lock_timeout = '{PATIENCE_S}s'",
    # A machine that vanishes closes no socket. This frees its conversations in about 11 s.
    "SET tcp_keepalives_idle = 5",
    "SET tcp_keepalives_interval = 2",
    "SET tcp_keepalives_count = 3",
    "SET tcp_user_timeout = 11000",
)


@contextmanager
def database(address: str | None, connections: int) -> Iterator[Engine]:
    """An engine whose tables are up to date. With no address, they are in memory."""
    url = _parse(address or "sqlite://")
    with _connect(url, connections) as engine:
        try:
            if engine.name == "sqlite" and not url.database:
                metadata.create_all(engine)
            else:
                _migrate(engine)
        except DBAPIError as error:
            what = f"cannot use the database ({str(error.orig).strip().splitlines()[0]})"
            fix = "Check the address, and that the database is running and is for sds alone."
            raise SdsError(what, where=url, fix=fix) from error
        try:
            yield engine
        finally:
            engine.dispose()


def _parse(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        raise SdsError("this is not a database's address", where="--db", fix=EXAMPLES) from error
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise SdsError(f"cannot use {url.get_backend_name()}", where="--db", fix=EXAMPLES)
    return URL.create("sqlite", database=None if url.database == ":memory:" else url.database)


@contextmanager
def _connect(url: URL, connections: int) -> Iterator[Engine]:
    if url.drivername != "sqlite":
        options = {"connect_args": {"connect_timeout": 10}, "pool_pre_ping": True}
        try:
            engine = _engine(url, connections, POSTGRESQL_SETUP, **options)
        except ImportError as error:
            raise missing("psycopg[binary]") from error
        yield engine
        return
    # Threads take turns with one connection, which in memory is the database itself.
    limit = () if url.database else (f"PRAGMA max_page_count = {MOST_MEMORY // 4096}",)
    engine = _engine(url, 1, SQLITE_SETUP + limit, connect_args={"check_same_thread": False})
    if url.database:
        with _alone_with(Path(url.database)):
            yield engine
    else:
        yield engine


def _engine(url: URL, connections: int, setup: tuple[str, ...], **options: Any) -> Engine:
    pool = {"poolclass": QueuePool, "pool_size": connections, "max_overflow": 0}
    engine = create_engine(url, hide_parameters=True, **pool, **options)  # they are users' words

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for statement in setup:
            connection.execute(statement)
        connection.commit()

    return engine


@contextmanager
def _alone_with(path: Path) -> Iterator[None]:
    """SQLite cannot lock one conversation, so a second server could run an action twice."""
    try:
        if not path.exists():
            path.touch(mode=0o600)
        claim = FileLock(f"{path.resolve()}.lock").acquire(blocking=False)
    except Timeout as error:
        fix = "Stop it, or give both a PostgreSQL database."
        raise SdsError("another server is using this database", where=path, fix=fix) from error
    except OSError as error:
        fix = "Check the path and its permissions."
        raise SdsError(f"cannot write here ({error.strerror})", where=path, fix=fix) from error
    with claim:
        yield


def _migrate(engine: Engine) -> None:
    from alembic import command, config, util

    alembic = config.Config()
    folder = Path(__file__).with_name("migrations")
    alembic.set_main_option("script_location", str(folder).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # or its driver commits each table by itself
        else:  # workers start at the same moment
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        alembic.attributes["connection"] = connection
        try:
            command.upgrade(alembic, "head")
        except util.CommandError as error:
            what = "a later release of sds, or another program, made this database"
            raise SdsError(what, where=engine.url, fix="Upgrade sds, or use another.") from error
