"""Find the cards, fields and details in a YAML file."""

from squabble_widgets.core.language import _
from squabble_widgets.deck import limits
from squabble_widgets.deck.checking import check_heading
from squabble_widgets.deck.choices import TableChoices
from squabble_widgets.deck.draft import Draft, DraftItem, Value
from squabble_widgets.deck.formats.card_rows import add_cards
from squabble_widgets.deck.formats.card_table import CardTable
from squabble_widgets.deck.formats.data_frames import read_records
from squabble_widgets.deck.formats.yaml_tree import Node, parse
from squabble_widgets.deck.keys import (
    CARD,
    DECK,
    FIELD,
    REQUIRED,
    Vocabulary,
    joined,
    kept_as_detail,
)
from squabble_widgets.deck.problems import Findings, at_line, quoted
from squabble_widgets.deck.text import one_line
from squabble_widgets.deck.values import DETAILS
from squabble_widgets.deck.words import WORD_KEYS

_NULLS = ("~", "null", "Null", "NULL")
_MOST_GUESSES = 100
"""Guessing what a key misspells is slow, and a hundred guesses are enough to act on."""


def draft_from_yaml(text: str, choices: TableChoices, findings: Findings) -> Draft:
    documents = [doc for doc in parse(text) if doc.children or doc.text]
    for extra in documents[1:]:
        findings.refuse(
            _("A second document begins here. Remove the --- line above it."), at_line(extra.line)
        )
    draft = Draft()
    root = documents[0] if documents else Node("mapping", 1)
    parts = {"cards": root}
    if root.kind == "mapping":
        check_heading(DraftItem({DECK.key(k.text) or "": _value(v) for k, v in root.pairs()}))
        parts = {key: nodes[0] for key, nodes in _keyed(root, DECK, findings).items()}
        draft.details = DraftItem({key: _value(node, key) for key, node in parts.items()})
    if "cards" not in parts or root.kind == "text":
        raise findings.fatal(
            _('There is no list of cards. Write "cards:", and under it "- name:" for each card.')
        )
    for node in _items(parts.get("fields"), findings):
        draft.fields.append(_item(node, FIELD, draft, findings))
    _add_cards(draft, _items(parts["cards"], findings), choices, findings)
    return draft


def _add_cards(draft: Draft, nodes: list[Node], choices: TableChoices, findings: Findings) -> None:
    limits.CARDS.check(len(nodes))
    mappings = [node.pairs() for node in nodes if node.kind == "mapping"]
    labels = {key.text for pairs in mappings for key, _value in pairs}
    keys = set(map(CARD.key, labels))
    if (
        len(mappings) == len(nodes) > 0
        and "<<" not in labels
        and "unfinished" not in keys
        and (choices.columns or not keys.issuperset(REQUIRED))
    ):
        # Its keys are its author's own, so they are chosen as a table's columns are.
        sheet = read_records([{k.text: _cell(v) for k, v in pairs} for pairs in mappings])
        if sheet.rows:
            add_cards(draft, CardTable(sheet, sheet.rows[0], sheet.rows[1:]), choices, findings)
            return
    if "number" in labels and draft.details.values.keys().isdisjoint(WORD_KEYS):
        draft.details.values["number_name"] = Value(_("Number"))
    for node in nodes:
        if node.kind == "mapping":
            draft.cards.append(_item(node, CARD, draft, findings))
        else:
            message = _(
                "{value} is not a whole card. Give it name:, fields: and number: lines.",
                value=quoted(_value(node, "fields").text),
            )
            findings.refuse(message, at_line(node.line))


def _cell(node: Node) -> object:
    if node.kind == "mapping":
        return {key.text: _value(value).text for key, value in node.pairs()}
    return [child.text for child in node.children] or _value(node).text


def _items(node: Node | None, findings: Findings) -> list[Node]:
    """Return a list's items. Items may also stand under their names: `Marie Curie: {...}`."""
    if node is None:
        return []
    if node.kind == "list":
        return [item for item in node.children if item.children or item.text]
    if node.kind == "mapping" and all(item.kind == "mapping" for _key, item in node.pairs()):
        name = Node("text", node.line, "name")
        return [Node("mapping", k.line, children=[name, k, *v.children]) for k, v in node.pairs()]
    if node.children or _value(node).text:
        findings.refuse(
            _("This should be a list. Begin each item with a dash and a space."), at_line(node.line)
        )
    return []


def _item(node: Node, vocabulary: Vocabulary, draft: Draft, findings: Findings) -> DraftItem:
    if node.kind != "mapping":
        return DraftItem({"name": _value(node, "name")}, at_line(node.line))
    keyed = _keyed(node, vocabulary, findings)
    for fields in keyed.get("fields", ()):
        draft.whole_fields.update(item.text for item in fields.children if not item.bare)
    values = {key: joined(key, [_value(n, key) for n in nodes]) for key, nodes in keyed.items()}
    is_bare = any(key.text == "number" and value.bare for key, value in node.pairs())
    if is_bare and (number := values.get("citations")):
        # Under this key, a point in a number without quotes is a decimal point, as YAML has it.
        values["citations"] = number._replace(numeric="," not in number.text)
    return DraftItem(values, at_line(node.line))


def _keyed(node: Node, vocabulary: Vocabulary, findings: Findings) -> dict[str, list[Node]]:
    """Return a mapping's values by our keys, over those that it merges in with `<<`."""
    pairs = [(key, value) for key, value in node.pairs() if key.text != "<<"]
    names = (value.text for key, value in pairs if vocabulary.key(key.text) == "name")
    card = "" if vocabulary is DECK else one_line(next(names, ""))
    labels = {index: Value(key.text, at_line(key.line)) for index, (key, _v) in enumerate(pairs)}
    matched = vocabulary.match(labels, findings, card)
    used = {index for indices in matched.values() for index in indices}
    details: list[Node] = []
    for key, value in (pair for index, pair in enumerate(pairs) if index not in used):
        guessing = len(findings.warnings) < _MOST_GUESSES and not vocabulary.key(key.text)
        meant, place = vocabulary.resembled(key.text) if guessing else None, at_line(key.line)
        if node.bare and value.bare and not (value.text or value.children):
            message = _(
                "Inside braces, a comma cut off {value}. Put the whole value in quotes.",
                value=quoted(key.text),
            )
            findings.refuse(message, place, card)
        elif vocabulary is CARD:
            details += key, value
            if meant:
                findings.warn(kept_as_detail(key.text, meant), place, card)
        else:
            findings.warn(_ignored(key.text, meant), place, card)
    own = {key: [pairs[index][1] for index in indices] for key, indices in matched.items()}
    for given in own.pop("details", []):
        is_mapping = given.kind == "mapping"
        details += given.children if is_mapping else [Node("text", 0, "Details"), given]
    if details:
        own["details"] = [Node("mapping", node.line, children=details)]
    return _merged_in(node, vocabulary, findings) | own


def _ignored(label: str, meant: str | None) -> str:
    if meant:
        return _("{key} is ignored. Did you mean {meant}?", key=quoted(label), meant=quoted(meant))
    return _("{key} is not a key that decks use, so it is ignored.", key=quoted(label))


def _merged_in(node: Node, vocabulary: Vocabulary, findings: Findings) -> dict[str, list[Node]]:
    merged: dict[str, list[Node]] = {}
    for key, value in node.pairs():
        if key.text == "<<":
            for source in value.children if value.kind == "list" else [value]:
                if source.kind == "mapping":
                    merged = _keyed(source, vocabulary, findings) | merged
    return merged


def _value(node: Node, key: str = "") -> Value:
    place = at_line(node.line)
    if node.lost:
        fault = _(
            "YAML takes {value} for an instruction. If it is text, put the whole text in quotes.",
            value=quoted(node.lost),
        )
        return Value(node.text, place, fault=fault)
    if node.kind == "text":
        is_null = node.bare and node.text in _NULLS and key != "name"
        return Value("" if is_null else node.text, place, comment=node.comment)
    if key == "fields" and node.kind == "list" and node.children:
        items = [_value(item, "name") for item in node.children]
        comment = next((item.comment for item in items if item.comment), "")
        return joined(key, items)._replace(comment=comment)
    if key == "sources" and node.kind == "list":
        return Value("\n".join(_value(item).text for item in node.children), place)
    if key == "details" and node.kind == "mapping":
        return Value(DETAILS.write({k.text: _value(v).text for k, v in node.pairs()}), place)
    if not node.children:
        return Value("", place)
    text = ", ".join(child.text for child in node.children if child.text)
    fault = _(
        "YAML reads {value} as a list or as more keys. Write one value, in quotes.",
        value=quoted(text),
    )
    return Value(text, place, fault=fault)
