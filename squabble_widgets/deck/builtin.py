"""Find the card files that come with the package."""

import json
import re
from functools import cache
from typing import Any

from squabble_widgets.core.shipped import shipped


@cache
def shipped_games() -> dict[str, str]:
    """Map each built-in file of cards to the game that it names. A Squabble deck names none."""
    texts = {path.stem: path.read_bytes() for path in shipped("decks").glob("*.yaml")}
    found = {name: re.search(rb"\ngame: *(\w+)", text) for name, text in texts.items()}
    return {name: game[1].decode() if game else "" for name, game in found.items()}


def shipped_text(name: str) -> str:
    return (shipped("decks") / f"{name}.yaml").read_text("utf-8")


def ready_parsed(name: str) -> Any:
    """Give a file's JSON copy, or None. The static site has these, as YAML is slow in Pyodide."""
    ready = shipped("decks") / f"{name}.json"
    return json.loads(ready.read_bytes()) if ready.is_file() else None


def parsed(name: str) -> Any:
    """Parse the cards of a game that has no decks, and so no checker."""
    if ready := ready_parsed(name):
        return ready
    import yaml

    return yaml.load(shipped_text(name), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
