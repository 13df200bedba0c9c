"""Read the card files that come with the package.

Tests check these files, so a game reads them as plain data and never waits for the checker.
"""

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


def parsed(name: str) -> Any:
    """Parse a built-in file. The static site has each as JSON, since YAML is slow in Pyodide."""
    source = shipped("decks") / f"{name}.yaml"
    if (ready := source.with_suffix(".json")).is_file():
        return json.loads(ready.read_bytes())
    import yaml

    return yaml.load(source.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
