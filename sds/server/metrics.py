"""What `/metrics` reports, besides the process's own figures. None of it holds anyone's words."""

from prometheus_client import Counter, Gauge, Histogram

from sds.turn import TurnRecord

SECONDS = (0.01, 0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2.5, 5)

TURNS = Counter("sds_turns", "Turns answered.", ["channel"])
STAGES = Histogram("sds_stage_seconds", "A turn record's timings.", ["stage"], buckets=SECONDS)
EMERGENCIES = Counter("sds_emergencies", "Urgent replies given.")
CALLS = Gauge("sds_calls", "Calls in progress.")
REFUSALS = Counter("sds_refusals", "Requests and calls refused.", ["status"])


def count(record: TurnRecord, channel: str) -> None:
    TURNS.labels(channel).inc()
    EMERGENCIES.inc(record.system.urgent)
    for stage, ms in record.timings_ms.items():
        STAGES.labels(stage).observe(ms / 1000)
