"""Turns elements into the plain HTML that a saved notebook shows in a panel's place.

Jupyter strips style sheets and inline SVG from a notebook that it doesn't trust, such as a pupil's.
So this HTML has only inline styles, and each drawing is an image that holds its own data.
"""

import base64
from html import escape

from squabble_widgets.ui.markup import Child, Element, h

MOST_DRAWINGS = 24
"""Each takes several kilobytes of the notebook's file."""
LEFT_OUT_TAGS = {"input", "select", "textarea", "progress", "dialog"}
LEFT_OUT_CLASSES = {"sq-icon", "sq-round", "sq-button", "sq-unseen"}
KEPT_TAGS = {"h3", "p", "b", "em", "strong", "small", "span", "pre", "code", "ul", "ol", "li"}
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
SIDE_BY_SIDE = "display:inline-block;vertical-align:top;margin:4px 10px 4px 0"
STYLES = {
    "sq-saved": "color:#1f2440;background-color:#fdf3dc;padding:12px 16px;border-radius:16px",
    "sq-bio-text": "display:inline-block;vertical-align:top;max-width:40em",
    "button": SIDE_BY_SIDE,
    "sq-chip": "margin-right:4px;padding:1px 8px;border-radius:12px",
    **dict.fromkeys(("span", "b", "strong"), "margin-right:4px"),
    "h3": "margin:8px 0",
    "p": "margin:6px 0",
    "table": "margin:8px 0;color:#1f2440;font-size:1em",
    **dict.fromkeys(("th", "td"), "text-align:left;padding:4px 12px;background-color:#fffdf8"),
}
WIDTHS = {"sq-face": 130, "sq-chip": 16}
USUAL_WIDTH = 64


def picture_html(contents: Child, language: str) -> str:
    inside = _Writer().children(h("div", contents), USUAL_WIDTH)
    return f'<div class="sq-saved" lang="{language}" style="{STYLES["sq-saved"]}">{inside}</div>'


class _Writer:
    """Writes one picture's HTML, and counts its drawings."""

    def __init__(self) -> None:
        self._drawings = 0

    def children(self, element: Element, width: int) -> str:
        parts = (escape(c) if isinstance(c, str) else self._one(c, width) for c in element.children)
        return "".join(parts)

    def _one(self, element: Element, width: int) -> str:
        attributes = element.attributes
        classes = attributes.get("class", "").split()
        if (
            element.tag in LEFT_OUT_TAGS
            or attributes.get("hidden")
            or LEFT_OUT_CLASSES & {*classes}
        ):
            return ""
        width = next((WIDTHS[name] for name in classes if name in WIDTHS), width)
        if "picture" in attributes:
            return self._image(attributes["picture"], attributes.get("aria_label", ""), width)
        if not (inside := self.children(element, width)) and element.tag not in TABLE_TAGS:
            return ""
        tag = "h3" if element.tag in ("h2", "h4") else element.tag
        style = next((STYLES[name] for name in (*classes, tag) if name in STYLES), "")
        if "sq-chip" in classes:  # Its symbol is drawn to stand on the field's colour.
            style += f";{escape(attributes.get('style', ''))}"
        tag = tag if tag in KEPT_TAGS | TABLE_TAGS else "div"
        return f'<{tag} style="{style}">{inside}</{tag}>' if style else f"<{tag}>{inside}</{tag}>"

    def _image(self, svg: str, label: str, width: int) -> str:
        self._drawings += width > WIDTHS["sq-chip"]
        if self._drawings > MOST_DRAWINGS:
            return escape(label)
        if "xmlns=" not in svg:
            svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        look = f'width="{width}" style="display:inline;margin:2px 8px 2px 0;vertical-align:middle"'
        return f'<img src="{source}" alt="{escape(label)}" {look}>'
