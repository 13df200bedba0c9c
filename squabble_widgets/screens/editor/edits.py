"""Make each change to the deck that is being edited, and undo it on request."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple

from squabble_widgets.core.language import _, ngettext
from squabble_widgets.deck import limits
from squabble_widgets.deck.checking import FEWEST_TO_DEAL
from squabble_widgets.deck.loading import load_deck
from squabble_widgets.deck.text import folded, one_line
from squabble_widgets.deck.values import DETAILS
from squabble_widgets.screens.editor.combining import (
    combined,
    field_uses,
    find_or_add_field,
    merged_fields,
    new_id,
)
from squabble_widgets.screens.editor.draft_storage import DraftStorage, EditedDeck, Texts
from squabble_widgets.screens.editor.editable import details_of, editable
from squabble_widgets.screens.editor.own_deck import own_review
from squabble_widgets.screens.editor.review import Review
from squabble_widgets.screens.visit import Visit

PLACE = "editor-place-1"
Part = Literal["cards", "fields"]


class Undo(NamedTuple):
    message: str
    """This sentence says what was done."""
    restore: Callable[[], None]


class Edits:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._storage = DraftStorage(visit)
        self.undos: list[Undo] = []
        self.last_card = ""
        """The keyboard returns to this card, which was open last."""

    @property
    def place(self) -> str:
        """Return the part of the editor that is showing, or the id of the card that is open."""
        return str(self.visit.tab.get(PLACE, ""))

    def go(self, place: str) -> None:
        if self.place == "fields":
            self._merge_fields()
        self.visit.tab.put(PLACE, place)

    @property
    def edited(self) -> EditedDeck:
        return self._storage.read() or EditedDeck()

    @contextmanager
    def _editing(self) -> Iterator[EditedDeck]:
        """Read the deck for a block to change, and then keep it."""
        yield (edited := self.edited)
        self._storage.write(edited)

    def review(self) -> Review | None:
        """Check the deck, or return None if none has been begun."""
        return own_review(self.visit)

    def undo(self) -> None:
        self.undos.pop().restore()

    def forget_undos(self) -> None:
        self.undos.clear()

    def begin(self, edited: EditedDeck) -> None:
        self.go("cards")
        self.replace(edited, _("Your old deck was replaced."))

    def replace(self, edited: EditedDeck, message: str = "") -> None:
        """Replace the deck with this one. Undoing swaps the two, so neither is lost."""
        old = self.edited
        self._storage.write(edited)
        undo = Undo(message or _("Your other deck is back."), partial(self.replace, old))
        self.undos = [undo] if old.cards else []

    def change_heading(self, key: str, text: str) -> None:
        with self._editing() as edited:
            edited.heading = edited.heading.changed(**{key: text})

    def add(self, more: EditedDeck) -> None:
        """Add the cards that the deck does not hold already, and say how many that was."""
        before = self.edited
        self._storage.write(after := combined(before, more))
        cards, fields = after.cards.keys() - before.cards, after.fields.keys() - before.fields
        message = ngettext("{n} card was added.", "{n} cards were added.", len(cards))
        if same := len(more.cards) - len(cards):
            message += " " + ngettext("{n} was there already.", "{n} were there already.", same)
        self.undos.append(Undo(message, partial(self._take_out, cards, fields)))

    def _take_out(self, cards: set[str], fields: set[str]) -> None:
        """Take out some cards, and those of some fields that no other card has taken up since."""
        with self._editing() as edited:
            for card_id in cards:
                edited.cards.pop(card_id, None)
            for field_id in fields.difference(field_uses(edited)):
                edited.fields.pop(field_id, None)

    def borrow_cards(self) -> None:
        """Borrow built-in cards, from all through their deck, until there are enough to deal."""
        lent, review = editable(load_deck(), translated=True), self.review()
        taken = {folded(card["name"]) for card in self.edited.cards.values()}
        spare = [pair for pair in lent.cards.items() if folded(pair[1]["name"]) not in taken]
        if (wanted := FEWEST_TO_DEAL - len(review.finished if review else ())) > 0:
            lent.cards = dict(spare[:: max(1, len(spare) // wanted)][:wanted])
            used = field_uses(lent)
            lent.fields = {each: field for each, field in lent.fields.items() if each in used}
            self.add(lent)

    def open_new_card(self) -> None:
        """Open an empty card at the end of the deck, adding one unless it is there already."""
        with self._editing() as edited:
            if not edited.cards or [*edited.cards.values()][-1]:
                edited.cards[new_id()] = Texts()
                limits.CARDS.check(len(edited.cards))
        self.go([*edited.cards][-1])

    def close_card(self, card_id: str) -> None:
        """Go back to all the cards. A card that was never typed in is not kept."""
        if not self._storage.read_card(card_id):
            self.delete("cards", card_id)
        self.last_card = card_id
        self.go("cards")

    def change(self, card_id: str, key: str, text: str) -> None:
        if (card := self._storage.read_card(card_id)) is not None:
            self._storage.write_card(card_id, card.retyped(key, text))

    def _card(self, card_id: str) -> Texts:
        return self._storage.read_card(card_id) or Texts()

    def change_picture(self, card_id: str, picture: str) -> None:
        """Give a card a picture, or none. Any that it had can be brought back."""
        if (old := self._card(card_id)["picture"]) not in ("", picture):
            message = _("The picture was replaced.") if picture else _("The picture was removed.")
            self.undos.append(Undo(message, partial(self.change, card_id, "picture", old)))
        self.change(card_id, "picture", picture)

    def change_detail(self, card_id: str, heading: str, text: str) -> None:
        details = details_of(self._card(card_id)) | {heading: text}
        self.change(card_id, "details", DETAILS.write(details))

    def choose_field(self, card_id: str, field_id: str, chosen: bool) -> None:
        others = [each for each in self._card(card_id)["fields"].split() if each != field_id]
        self.change(card_id, "fields", " ".join(others + [field_id] * chosen))

    def new_field(self, name: str) -> str:
        """Return the id of the field of this name, adding the field if it is new."""
        with self._editing() as edited:
            return find_or_add_field(edited, Texts(name=one_line(name)))

    def change_field(self, field_id: str, key: str, text: str) -> None:
        with self._editing() as edited:
            if field_id in edited.fields:
                edited.fields[field_id] = edited.fields[field_id].changed(**{key: text})

    def rename_field(self, field_id: str, name: str) -> None:
        """Settle on a field's name. If another field has that name, the two become one."""
        self.change_field(field_id, "name", name)
        self._merge_fields(field_id)

    def _merge_fields(self, renamed: str = "") -> None:
        edited = self.edited
        if (merged := merged_fields(edited, renamed)) != edited:
            self.replace(merged, _("Two of them had the same name, so they are now one."))

    def delete(self, part: Part, its_id: str) -> None:
        """Delete a card or a field. Cards keep a field's id, so that undoing puts it back."""
        with self._editing() as edited:
            things: dict[str, Texts] = getattr(edited, part)
            if things.get(its_id):
                message = _("{name} was deleted.", name=things[its_id]["name"] or _("(No name)"))
                put_back = partial(self._insert, part, [*things].index(its_id), its_id)
                self.undos.append(Undo(message, partial(put_back, things[its_id])))
            things.pop(its_id, None)
        self.visit.tab.put(PLACE, part)

    def _insert(self, part: Part, place: int, its_id: str, texts: Texts) -> None:
        with self._editing() as edited:
            pairs = [*getattr(edited, part).items()]
            # Another tab may have begun a new deck, whose ids start from 1 again.
            pairs.insert(place, (new_id() if its_id in dict(pairs) else its_id, texts))
            setattr(edited, part, dict(pairs))
