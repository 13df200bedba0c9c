"""Compose YAML within the limits, keeping every value as it was typed and every repeated key."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import yaml

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.problems import DeckError, Problem, at_line, quoted

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"[ \t]+#.*")
_INSTRUCTION = re.compile(r"&\S+|!(?!!(?:str|int|float|bool|null|seq|map)\b)\S*")


class Node(NamedTuple):
    kind: Literal["text", "list", "mapping"]
    line: int
    text: str = ""
    children: Sequence["Node"] = ()
    """A mapping's children are its keys and values by turns."""
    bare: bool = False
    """This is text without quotes, or a list or mapping in brackets."""
    comment: str = ""
    lost: str = ""
    """YAML took this first word for a tag or an anchor, as in `!Kung` or `&c`."""

    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def parse(text: str) -> list[Node]:
    """Return a tree for each document, with its aliases written out."""
    # Copying from a web page turns the indentation into non-breaking spaces.
    text = re.sub(r"(?m)^[ \xa0-]*(\w+\xa0?:\xa0+)?", lambda at: at[0].replace("\xa0", " "), text)
    text = yaml.reader.Reader.NON_PRINTABLE.sub(" ", text)
    lines = re.split("[\n\x85\u2028\u2029]", text)
    try:
        tree = _Tree(lines, _aliases(text))
        return [tree.node(document, 0) for document in yaml.compose_all(text, _LOADER)]
    except DeckError:
        raise
    # The pure Python parser raises the last two for an escape such as "\UFFFFFFFF".
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise _unreadable(error, lines) from error


def _aliases(text: str) -> set[str]:
    """List the anchors that are used, checking first what composing would overflow or exhaust."""
    aliases, depth = set(), 0
    for count, event in enumerate(yaml.parse(text, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        limits.YAML_DEPTH.check(depth)
        limits.YAML_VALUES.check(count // 2)
        if isinstance(event, yaml.AliasEvent):
            aliases.add(f"&{event.anchor}")
    return aliases


class _Tree:
    def __init__(self, lines: list[str], aliases: set[str]) -> None:
        self._lines, self._aliases = [*lines, ""], aliases
        self._values = self._letters = 0

    def node(self, composed: yaml.Node, depth: int) -> Node:
        start, end, content = composed.start_mark, composed.end_mark, composed.value
        self._values += 1
        self._letters += len(content)
        limits.YAML_DEPTH.check(depth)
        limits.YAML_VALUES.check(max(self._values, self._letters // 100))
        if isinstance(composed, yaml.ScalarNode):
            word = _INSTRUCTION.match(self._lines[start.line], start.column)
            lost = word[0] if word and word[0] not in self._aliases else ""
            bare = not composed.style
            comment = _COMMENT.match(self._lines[end.line], end.column) if bare else None
            return Node(
                "text", start.line + 1, content, (), bare, comment[0] if comment else "", lost
            )
        is_list = isinstance(composed, yaml.SequenceNode)
        parts = content if is_list else [part for pair in content for part in pair]
        children = [self.node(part, depth + 1) for part in parts]
        bare = bool(getattr(composed, "flow_style", False))
        return Node("list" if is_list else "mapping", start.line + 1, "", children, bare)


def _unreadable(error: Exception, lines: list[str]) -> DeckError:
    """Name the line. A parser stumbles far below an unclosed quote, but knows where it opened."""
    opened = re.search("quoted|flow|simple key", getattr(error, "context", "") or "")
    mark = getattr(error, "context_mark" if opened else "problem_mark", None)
    line = min(mark.line, len(lines) - 1) if mark else 0
    message = _(
        "YAML can't read {value}. Write each line as key: value, lined up with its neighbours by "
        "spaces and not tabs. Put text that holds a colon or begins with a sign in quotes, and "
        "close any quotes and brackets.",
        value=quoted(lines[line].strip() if mark else str(error)),
    )
    return DeckError([Problem(message, at_line(line + 1) if mark else "")])
