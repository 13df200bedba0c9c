"""The bots that a class's pupils have handed in. They are kept as text, and never run here."""

import time

from squabble_widgets.classroom.class_marks import names_for_marks
from squabble_widgets.classroom.classroom import Classroom
from squabble_widgets.classroom.hand_ins import HandIns
from squabble_widgets.classroom.register import Member


class ClassBots:
    """Keeps the source of each child's latest bot."""

    def __init__(self, classroom: Classroom) -> None:
        self._class, self._kept = classroom, HandIns(classroom.log, "bots")

    def hand_in(self, child: Member, source: str) -> None:
        self._kept.put(str(child.id), {"source": source, "time": time.time()})

    def source_of(self, child: Member) -> str:
        return str(self._kept.read().get(str(child.id), {}).get("source", ""))

    def entrants(self) -> dict[Member, str]:
        """Give each pupil's latest bot. Players who have one real name are one pupil."""
        register, kept = self._class.register, self._kept.read()
        names = names_for_marks(register)
        authors = [child for child in register.members if str(child.id) in kept]
        authors.sort(key=lambda child: kept[str(child.id)]["time"])
        latest = {names[child.id]: child for child in authors}
        return {child: kept[str(child.id)]["source"] for _name, child in sorted(latest.items())}
