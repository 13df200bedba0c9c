"""The conversions between a class and its stored entries.

Every stored key is spelled out here, so renaming an attribute can't change what is saved.
"""

from collections.abc import Callable
from typing import TypeVar

from squabble_widgets.classroom.choices import Choices
from squabble_widgets.classroom.credentials import ClassCredentials
from squabble_widgets.classroom.register import (
    ClassError,
    ClassTable,
    Draft,
    LessonRun,
    Match,
    Member,
    Register,
    Sitter,
    Status,
)
from squabble_widgets.core.game import Json
from squabble_widgets.core.language import _
from squabble_widgets.games.registry import house_rules

FORMAT = 1

Item = TypeVar("Item")
Changes = list[tuple[int, Json | None]]
"""Each item that has changed, by its number. None means that it has gone."""


def checked(entry: Json) -> Json:
    """Give an entry back, unless it is in a later format than this release can read."""
    if entry["format"] > FORMAT:
        raise ClassError(
            _("This class was saved by a newer squabble-widgets. Upgrade it to go on.")
        )
    return entry


def write_event(draft: Draft) -> Json:
    """Write what one action changed in the register, and leave out whatever stayed the same."""
    base = draft.base
    return _unless_empty(
        choices=draft.choices != base.choices and _write_choices(draft.choices),
        status=draft.status != base.status and _write_status(draft.status),
        children=_changes(base.children, draft.children, _write_child),
        tables=_changes(base.tables, draft.tables, _write_table),
        matches=_changes(base.matches, draft.matches, _write_match),
        runs=_changes(base.runs, draft.runs, _write_run),
    )


def after_events(register: Register, events: list[Json]) -> Register:
    """Make the register that some stored events lead to."""
    new = Draft(register)
    for event in events:
        if "choices" in event:
            new.choices = _read_choices(event["choices"])
        if "status" in event:
            new.status = _read_status(event["status"])
        _apply(new.children, event.get("children", []), _read_child)
        _apply(new.tables, event.get("tables", []), _read_table)
        _apply(new.matches, event.get("matches", []), _read_match)
        _apply(new.runs, event.get("runs", []), _read_run)
    return Register(new.choices, new.status, new.children, new.tables, new.matches, new.runs)


def _changes(old: dict[int, Item], new: dict[int, Item], write: Callable[[Item], Json]) -> Changes:
    # Most items are the very same objects, which is much quicker to see than that they are equal.
    touched = sorted(key for key in old | new if old.get(key) is not new.get(key))
    changed = [key for key in touched if old.get(key) != new.get(key)]
    return [(key, write(new[key]) if key in new else None) for key in changed]


def _apply(items: dict[int, Item], changes: Changes, read: Callable[[Json], Item]) -> None:
    for key, stored in changes:
        if stored is None:
            del items[key]
        else:
            items[key] = read(stored)


def _unless_empty(**optional: object) -> Json:
    """Keep the keys that hold something. A key that the first release lacked is written so."""
    return {key: value for key, value in optional.items() if value}


def write_credentials(credentials: ClassCredentials) -> Json:
    return {
        "format": FORMAT,
        "address": credentials.address,
        "secret": credentials.secret,
        "projector_secret": credentials.projector_secret,
        "term": credentials.term,
        "code": credentials.code,
        "invitation": credentials.invitation,
    }


def read_credentials(stored: Json) -> ClassCredentials:
    checked(stored)
    return ClassCredentials(
        address=stored["address"],
        secret=stored["secret"],
        projector_secret=stored["projector_secret"],
        term=stored["term"],
        code=stored["code"],
        invitation=stored["invitation"],
    )


def _write_choices(choices: Choices) -> Json:
    return {
        "game": choices.game,
        "deck": choices.deck,
        "quick": choices.quick,
        "table_size": choices.table_size,
        "fill_with_bots": choices.fill_with_bots,
        "bot": choices.bot,
        "level": choices.level,
        "little": choices.little,
        "sound": choices.sound,
        "lesson": choices.lesson,
        "typed_names": choices.typed_names,
        "capacity": choices.capacity,
        **{rule: rule in choices.rules_on for rule in house_rules()},
    } | _unless_empty(block_seconds=choices.block_seconds)


def _read_choices(stored: Json) -> Choices:
    return Choices(
        game=stored["game"],
        deck=stored["deck"],
        quick=stored["quick"],
        table_size=stored["table_size"],
        fill_with_bots=stored["fill_with_bots"],
        bot=stored["bot"],
        level=stored["level"],
        little=stored["little"],
        sound=stored["sound"],
        lesson=stored["lesson"],
        typed_names=stored["typed_names"],
        capacity=stored["capacity"],
        block_seconds=stored.get("block_seconds", 0),
        rules_on=frozenset(rule for rule in house_rules() if stored.get(rule)),
    )


def _write_status(status: Status) -> Json:
    return {
        "round": status.round,
        "locked": status.locked,
        "paused": status.paused,
        "bell_at": status.bell_at,
        "bells": status.bells,
        "featured": status.featured,
    } | _unless_empty(lesson_folder=status.lesson_folder)


def _read_status(stored: Json) -> Status:
    return Status(
        round=stored["round"],
        locked=stored["locked"],
        paused=stored["paused"],
        bell_at=stored["bell_at"],
        bells=stored["bells"],
        featured=stored["featured"],
        lesson_folder=stored.get("lesson_folder", ""),
    )


def _write_child(child: Member) -> Json:
    return {
        "id": child.id,
        "mascot": child.mascot,
        "key": child.key,
        "typed": child.typed,
        "team": child.team,
        "private": child.answer,
        "removed": child.removed,
        "return_code": child.return_code,
        "return_by": child.return_by,
    } | _unless_empty(real_name=child.real_name)


def _read_child(stored: Json) -> Member:
    return Member(
        id=stored["id"],
        mascot=stored["mascot"],
        key=stored["key"],
        typed=stored["typed"],
        team=stored["team"],
        answer=stored["private"],
        removed=stored["removed"],
        return_code=stored["return_code"],
        return_by=stored["return_by"],
        real_name=stored.get("real_name", ""),
    )


def _write_table(table: ClassTable) -> Json:
    return {
        "number": table.number,
        "sitters": [(sitter.child, sitter.bot) for sitter in table.sitters],
        "match": table.match,
    }


def _read_table(stored: Json) -> ClassTable:
    return ClassTable(
        number=stored["number"],
        sitters=tuple(Sitter(child, bot) for child, bot in stored["sitters"]),
        match=stored["match"],
    )


def _write_match(match: Match) -> Json:
    return {
        "id": match.id,
        "round": match.round,
        "table": match.table,
        "sitters": [(sitter.child, sitter.bot) for sitter in match.sitters],
        "choices": _write_choices(match.choices),
        "rung": match.rung,
        "follows": match.follows,
    } | _unless_empty(run=match.run)


def _read_match(stored: Json) -> Match:
    return Match(
        id=stored["id"],
        round=stored["round"],
        table=stored["table"],
        sitters=tuple(Sitter(child, bot) for child, bot in stored["sitters"]),
        choices=_read_choices(stored["choices"]),
        rung=stored["rung"],
        follows=stored["follows"],
        run=stored.get("run"),
    )


def _write_run(run: LessonRun) -> Json:
    return {
        "id": run.id,
        "lesson": run.lesson,
        "began": run.began,
        "held_at": run.held_at,
        "calls": run.calls,
        "called_to": run.called_to,
        "pairs": _write_choices(run.pairs) if run.pairs else None,
        "projected": run.projected,
        "revealed": run.revealed,
        "quotes": list(run.quotes),
    }


def _read_run(stored: Json) -> LessonRun:
    return LessonRun(
        id=stored["id"],
        lesson=stored["lesson"],
        began=stored["began"],
        held_at=stored["held_at"],
        calls=stored["calls"],
        called_to=stored["called_to"],
        pairs=_read_choices(stored["pairs"]) if stored["pairs"] else None,
        projected=stored["projected"],
        revealed=stored["revealed"],
        quotes=tuple(stored["quotes"]),
    )
