"""What a class keeps beside its register: the teacher's quizzes and the pupils' bots."""

from collections.abc import Mapping

from squabble_widgets.classroom.class_log import ClassLog
from squabble_widgets.classroom.log_format import FORMAT, checked
from squabble_widgets.classroom.shared_log import SharedLog
from squabble_widgets.core.game import Json


class HandIns:
    """Keeps the latest thing that was handed in under each name, until the class is deleted."""

    def __init__(self, log: ClassLog, kind: str) -> None:
        self._log, self._kind = log, kind

    def read(self) -> Mapping[str, Json]:
        return self._this_term().read()

    def put(self, name: str, thing: Json | None) -> None:
        """Replace what is kept under a name, or with None take it away."""
        entry = {"format": FORMAT, "name": name, "thing": thing}
        self._this_term().append(lambda kept: None if kept.get(name) == thing else entry)

    def _this_term(self) -> SharedLog[dict[str, Json]]:
        return self._log.follow(self._kind, {}, _after_entries)


def _after_entries(kept: dict[str, Json], entries: list[Json]) -> dict[str, Json]:
    latest = kept | {entry["name"]: entry["thing"] for entry in map(checked, entries)}
    return {name: thing for name, thing in latest.items() if thing is not None}
