"""Let the visitor choose a card's emblem, or a picture of their own."""

import base64
from functools import partial

from squabble_widgets.art.emblem import emblem, emblem_names
from squabble_widgets.core.errors import SquabbleError
from squabble_widgets.core.language import _
from squabble_widgets.deck.card import Card
from squabble_widgets.deck.draft import Value
from squabble_widgets.deck.pictures import read_picture
from squabble_widgets.deck.values import Unreadable
from squabble_widgets.screens.editor.edits import Edits
from squabble_widgets.ui.controls import button, dialog, picture, row
from squabble_widgets.ui.inputs import Upload, file_button, toggle
from squabble_widgets.ui.markup import Element, act, h

PIXELS = 360
"""This size is sharp in print, and small enough that a browser keeps a class's worth."""


class CardPicture:
    def __init__(self, edits: Edits) -> None:
        self._edits, self._browser = edits, edits.visit.browser

    def draw(self, card_id: str, card: Card) -> Element:
        upload, remove = act(self._upload, card_id), act(self._edits.change_picture, card_id, "")
        return h(
            "fieldset.sq-choice",
            h("legend", _("Picture")),
            row(
                button(_("Choose an emblem"), act(self._offer, card_id, card.emblem), icon="star"),
                file_button(_("Use my own picture"), upload, accept="image/*", shrink=PIXELS),
                bool(card.picture) and button(_("Remove picture"), remove, icon="close"),
            ),
        )

    def _offer(self, card_id: str, chosen: str) -> None:
        self._browser.show(partial(self._emblems, card_id, chosen))

    def _emblems(self, card_id: str, chosen: str) -> Element:
        buttons = [
            toggle(
                name == chosen,
                act(self._choose, card_id, name),
                picture(emblem(name)),
                aria_label=_(name.replace("-", " ")),
                focus=True,
            )
            for name in emblem_names()
        ]
        return dialog(
            _("Choose an emblem"),
            h(".sq-editor-emblems", buttons, arrows=True),
            row(button(_("No emblem"), act(self._choose, card_id, ""), icon="close")),
            close=act(self._browser.close),
            wide=True,
        )

    def _choose(self, card_id: str, name: str) -> None:
        self._edits.change_picture(card_id, "")
        self._edits.change(card_id, "emblem", name)
        self._browser.close()

    def _upload(self, card_id: str, upload: Upload) -> None:
        address = "data:image/jpeg;base64," + base64.b64encode(upload.data).decode()
        try:
            self._edits.change_picture(card_id, read_picture(Value(address)))
        except Unreadable:
            raise SquabbleError(_("That picture can't be used. Choose a PNG or a JPEG.")) from None
