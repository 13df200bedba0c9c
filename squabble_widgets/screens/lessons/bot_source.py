"""A pupil's bot as text, and as a function again."""

import ast
import inspect
import linecache
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dis import get_instructions
from textwrap import dedent
from traceback import format_exception_only
from types import CodeType, FunctionType, ModuleType
from typing import Any

from squabble_widgets.bots.pupil import SECONDS_TO_THINK
from squabble_widgets.bots.watchers import OutOfTime, Watch
from squabble_widgets.core.errors import SetupError
from squabble_widgets.core.language import _
from squabble_widgets.deck.deck import Deck
from squabble_widgets.deck.loading import builtin_decks, load_deck


def source_of(bot: object) -> str:
    """Write out a bot's `def`, after the notebook's imports, values and functions that it uses."""
    if not isinstance(bot, FunctionType):
        raise SetupError(_("A bot is a function that begins: def my_bot(view, moves):"))
    return "\n".join(_function(bot, {bot.__name__}))


def run_sources(sources: Mapping[str, str]) -> tuple[dict[str, Callable[..., Any]], dict[str, str]]:
    """Run each pupil's code. Give their bots, and why any is left out, both by pupil."""
    bots, problems = {}, {}
    for owner, source in sources.items():
        try:
            bots[owner] = run_source(source, owner)
        except SetupError as error:
            problems[owner] = str(error)
    return bots, problems


def run_source(source: str, owner: str) -> Callable[..., Any]:
    """Run a pupil's code, with all the rights of this process, and give its last function."""
    filename = f"<{owner}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    names: dict[str, Any] = {"__name__": "pupil"}
    try:
        module = ast.parse(source, filename)
        with Watch(SECONDS_TO_THINK):
            exec(compile(module, filename, "exec"), names)
    except OutOfTime:
        raise SetupError(_("The code never finished. Is there a loop that never ends?")) from None
    except (Exception, SystemExit) as error:
        said = format_exception_only(error)[-1].strip()
        raise SetupError(_("The code stopped with an error ({error}).", error=said)) from None
    defined = [node.name for node in module.body if isinstance(node, ast.FunctionDef)]
    if not (defined and callable(bot := names.get(defined[-1]))):
        raise SetupError(_("A bot is a function that begins: def my_bot(view, moves):"))
    return bot  # type: ignore[no-any-return]


def _function(function: FunctionType, written: set[str]) -> Iterator[str]:
    try:
        source = dedent(inspect.getsource(function))
    except OSError:
        source = ""
    if not source.startswith(("def ", "@")):
        raise _cannot_be_saved(function.__name__)
    for name in _names_in(function.__code__):
        if name in function.__globals__ and name not in written:
            written.add(name)
            yield from _definition(name, function.__globals__[name], function, written)
    yield f"\n{source}"


def _definition(name: str, value: Any, user: FunctionType, written: set[str]) -> Iterator[str]:
    home, own_name = getattr(value, "__module__", None), getattr(value, "__name__", None)
    if isinstance(value, ModuleType):
        yield f"import {_as(value.__name__, name)}"
    elif isinstance(value, FunctionType) and value.__globals__ is user.__globals__:
        yield from _function(value, written)
        if own_name != name:
            yield f"{name} = {own_name}"
    elif isinstance(value, Deck) and (
        known := [d for d in builtin_decks() if load_deck(d) == value]
    ):
        yield f"import squabble_widgets\n{name} = squabble_widgets.load_deck({known[0]!r})"
    elif callable(value) and own_name and home != user.__module__:
        # Such as random.choice, which is a method of a hidden object.
        home = home or type(value.__self__).__module__
        yield f"from {home} import {_as(own_name, name)}"
    else:
        yield f"{name} = {_literal(name, value)}"


def _as(own_name: str, name: str) -> str:
    return name if own_name == name else f"{own_name} as {name}"


def _literal(name: str, value: object) -> str:
    with suppress(ValueError, SyntaxError):
        ast.literal_eval(repr(value))
        return repr(value)
    raise _cannot_be_saved(name)


def _names_in(code: CodeType) -> Iterator[str]:
    """List the globals that the code reads. `co_names` would add its attributes."""
    yield from (step.argval for step in get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _cannot_be_saved(name: str) -> SetupError:
    return SetupError(
        _("{name} can't go in the file. Write it with def, or inside your bot.", name=name)
    )
