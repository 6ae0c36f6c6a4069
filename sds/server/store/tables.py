"""The database's tables. A change here needs a file in `migrations/versions`."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# Times are seconds since 1970, and each `body` is JSON.
conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person", Text, index=True),
    Column("updated", Double, nullable=False, index=True),
    Column("body", Text, nullable=False),
    Column("acting", Boolean),
    Index("ix_conversations_acting", "acting", "updated"),
)
turns = Table(
    "turns",
    metadata,
    Column("conversation", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("key", Text),
    Column("updated", Double, nullable=False, index=True),
    Column("body", Text, nullable=False),
    Index("ix_turns_key", "conversation", "key"),
)
profiles = Table(
    "profiles",
    metadata,
    Column("person", Text, primary_key=True),
    Column("updated", Double, nullable=False),
    Column("body", Text, nullable=False),
)
