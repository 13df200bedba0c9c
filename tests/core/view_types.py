"""Check real views against their types, since `Game.view` joins its two parts with a cast."""

from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_keys_of = cache(get_type_hints)


def assert_view_fits(view, view_type):
    entry, ending = get_args(view_type.__orig_bases__[0])
    hints = _keys_of(view_type) | {"history": list[entry], "ending": ending | None}
    assert view.keys() == hints.keys()
    for key, hint in hints.items():
        assert fits(view[key], hint), f"The view's {key} is not of its type: {view[key]}"


def fits(value, hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if type(value) is not (dict if is_typeddict(hint) else origin or hint):
        return False
    if is_typeddict(hint):
        hints = _keys_of(hint)
        has_its_keys = hint.__required_keys__ <= value.keys() <= hints.keys()
        return has_its_keys and all(fits(item, hints[key]) for key, item in value.items())
    if origin is dict:
        return all(fits(key, parts[0]) and fits(item, parts[1]) for key, item in value.items())
    return origin is not list or all(fits(item, parts[0]) for item in value)
