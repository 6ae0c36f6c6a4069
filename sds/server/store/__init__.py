"""Conversations, turns and profiles in SQL. Each method is one transaction."""

import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Row, bindparam, func, select, true
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DisconnectionError, SQLAlchemyError

from sds.profiles import Profile
from sds.server.settings import Refusal
from sds.server.store.models import Conversation, Turn
from sds.server.store.tables import conversations, profiles, turns

log = logging.getLogger(__name__)

# Every turn runs these, and building a statement costs more than running it.
_LOAD = select(conversations.c.body).where(conversations.c.id == bindparam("which"))
_SAVE = conversations.update().where(conversations.c.id == bindparam("which"))
_CREATE = conversations.insert()
_ACTIVE = select(func.count()).where(conversations.c.updated >= bindparam("since"))
_APPEND = turns.insert()
_TURNS = select(turns.c.body).where(turns.c.conversation == bindparam("which"))
_ANSWERED = _TURNS.where(turns.c.key == bindparam("key"))


def unknown() -> Refusal:
    return Refusal(404, "there is no such conversation, or it has expired", "Start a new one.")


def in_use() -> Refusal:
    return Refusal(409, "this conversation is in use", "End its call, or try again later.")


def log_failure(error: Exception) -> None:
    """Only the first line, since the rest may quote a statement."""
    log.error("Cannot use the database: %s", str(error).partition("\n")[0])


class Store:
    def __init__(self, engine: Engine, connection: Connection | None = None) -> None:
        self._engine, self._connection = engine, connection

    @contextmanager
    def holding(self, conversation: str, wait: bool = True) -> Iterator["Store"]:
        """The store, while no other process may change this conversation.

        The lock belongs to a connection, so it outlasts a commit and dies with its process.
        """
        if self._engine.name == "sqlite":  # which serves only one process
            yield self
            return
        digest = hashlib.blake2b(conversation.encode(), digest_size=8).digest()
        lock = int.from_bytes(digest, signed=True)
        with self._engine.connect() as connection:
            held = Store(self._engine, connection)
            if wait:
                held._rows(select(func.pg_advisory_lock(lock)))
            elif not held._rows(select(func.pg_try_advisory_lock(lock)))[0][0]:
                raise in_use()
            try:
                yield held
            finally:
                try:
                    held._rows(select(func.pg_advisory_unlock(lock)))
                except SQLAlchemyError:  # what was stored stands, and closing frees the lock too
                    connection.invalidate()

    def find(self, conversation: str) -> Conversation | None:
        rows = self._rows(_LOAD, which=conversation)
        return Conversation.model_validate_json(rows[0].body) if rows else None

    def save(self, conversation: Conversation, turn: Turn | None, key: str | None = None) -> None:
        """A conversation, with the turn that brought it to this state: both or neither."""
        row = {"updated": conversation.updated, "body": conversation.model_dump_json()}
        acting = {"acting": conversation.acting is not None}
        with self._transaction() as connection:
            if turn and turn.number == 0:
                new = {"id": conversation.id, "person": conversation.user}
                connection.execute(_CREATE, row | acting | new)
            elif not connection.execute(_SAVE, row | acting | {"which": conversation.id}).rowcount:
                raise unknown()
            if turn:
                place = {"conversation": conversation.id, "number": turn.number, "key": key}
                connection.execute(_APPEND, row | place | {"body": turn.model_dump_json()})

    def answered(self, conversation: str, key: str) -> Turn | None:
        rows = self._rows(_ANSWERED, which=conversation, key=key)
        return Turn.model_validate_json(rows[0].body) if rows else None

    def turns(self, conversation: str, since: int = 0) -> list[Turn]:
        query = _TURNS.where(turns.c.number >= since).order_by(turns.c.number)
        return [Turn.model_validate_json(row.body) for row in self._rows(query, which=conversation)]

    def ids(self, user: str | None = None) -> list[str]:
        """Of one user's conversations or of all, the oldest first."""
        query = select(conversations.c.id).order_by(conversations.c.updated)
        query = query if user is None else query.where(conversations.c.person == user)
        return [row.id for row in self._rows(query)]

    def active(self, since: float) -> int:
        return int(self._rows(_ACTIVE, since=since)[0][0])

    def acting(self, since: float) -> list[Conversation]:
        """Those with a turn that has begun to change the world, and is not stored."""
        recent = select(conversations.c.body).where(conversations.c.updated >= since)
        rows = self._rows(recent.where(conversations.c.acting == true()))
        return [Conversation.model_validate_json(row.body) for row in rows]

    def delete(self, conversation: str) -> None:
        self._erase(conversations.delete().where(conversations.c.id == conversation))

    def expire(self, before: float) -> None:
        tables = (turns, conversations, profiles)
        self._erase(*(table.delete().where(table.c.updated < before) for table in tables))

    def profile(self, user: str) -> Profile | None:
        rows = self._rows(select(profiles.c.body).where(profiles.c.person == user))
        return Profile.model_validate_json(rows[0].body) if rows else None

    def save_profile(self, user: str, profile: Profile) -> None:
        row = {"updated": time.time(), "body": profile.model_dump_json()}
        dialect: Any = sqlite if self._engine.name == "sqlite" else postgresql
        insert = dialect.insert(profiles).values(person=user, **row)
        with self._transaction() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["person"], set_=row))

    def delete_profile(self, user: str) -> None:
        self._erase(profiles.delete().where(profiles.c.person == user))

    def _erase(self, *statements: Executable) -> None:
        with self._transaction() as connection:
            erased = sum(connection.execute(statement).rowcount for statement in statements)
        if erased and self._engine.name == "sqlite":  # its log still holds the words
            with self._transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def _rows(self, query: Executable, **values: object) -> list[Row[Any]]:
        with self._transaction() as connection:
            return list(connection.execute(query, values))

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if self._connection:
            if self._connection.invalidated:  # it would connect again, but without its lock
                raise DisconnectionError("the connection was lost")
            with self._connection.begin():
                yield self._connection
        else:
            with self._engine.begin() as connection:
                yield connection
