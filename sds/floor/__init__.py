"""The floor: who may speak, and when a turn is over. It has no I/O and no wall clock."""
