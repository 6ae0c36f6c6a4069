"""Conversations, their turns, and profiles."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision, down_revision = "1", None


def upgrade() -> None:
    op.create_table(
        "conversations",
        Column("id", Text, primary_key=True),
        Column("person", Text, index=True),
        Column("updated", Double, nullable=False, index=True),
        Column("body", Text, nullable=False),
    )
    owner = ForeignKey("conversations.id", ondelete="CASCADE")
    op.create_table(
        "turns",
        Column("conversation", Text, owner, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("key", Text),
        Column("updated", Double, nullable=False, index=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "profiles",
        Column("person", Text, primary_key=True),
        Column("updated", Double, nullable=False),
        Column("body", Text, nullable=False),
    )
