"""The ways in. Each file speaks one protocol, and hands turns or audio on."""
