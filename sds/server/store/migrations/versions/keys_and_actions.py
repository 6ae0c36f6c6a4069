"""Find a retried turn, and the conversations with an action under way, without a search."""

from alembic import op
from sqlalchemy import Boolean, Column

revision, down_revision = "2", "1"


def upgrade() -> None:
    op.add_column("conversations", Column("acting", Boolean))
    op.create_index("ix_conversations_acting", "conversations", ["acting", "updated"])
    op.create_index("ix_turns_key", "turns", ["conversation", "key"])
