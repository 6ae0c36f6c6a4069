"""Spoken conversation: the driver that joins audio, the floor, the engines and the agent."""
