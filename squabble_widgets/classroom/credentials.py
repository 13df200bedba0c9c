"""The codes and secrets that open a class."""

import hashlib
import hmac
import secrets
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Self

CLASS_CODE_DIGITS = 5
RETURN_CODE_DIGITS = 6
INVITATION_LENGTH = 16
"""Any longer, and the QR code is too fine to scan from the back row."""


def new_secret() -> str:
    return secrets.token_hex(16)


def new_code(digits: int) -> str:
    """Make a code of digits. It never begins with zero, which children would leave out."""
    least = 10 ** (digits - 1)
    return str(least + secrets.randbelow(9 * least))


def digits_of(typed: str) -> str:
    """Strip a code of spaces and dashes, and read the digits of any keyboard."""
    return "".join(str(unicodedata.decimal(c)) for c in typed[:100] if c.isdecimal())


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="backslashreplace")).hexdigest()


def same(guess: str, secret: str) -> bool:
    """Compare a secret in constant time. Nothing matches a secret that isn't set."""
    return bool(secret) and hmac.compare_digest(digest(guess), digest(secret))


@dataclass(frozen=True, repr=False)
class ClassCredentials:
    """A class's codes and secrets. They outlive its data, so the teacher's link opens the next."""

    address: str = ""
    secret: str = field(default_factory=new_secret)
    projector_secret: str = field(default_factory=new_secret)

    term: int = 1
    """Counts the classes so far. All of a class's data is stored below its term."""
    code: str = field(default_factory=lambda: new_code(CLASS_CODE_DIGITS))
    invitation: str = field(default_factory=lambda: new_secret()[:INVITATION_LENGTH])
    """Stands for the code in the QR code. It is too long to guess, so it needs no limit."""

    def with_new_secrets(self) -> Self:
        return replace(self, secret=new_secret(), projector_secret=new_secret())

    def for_next_term(self) -> Self:
        fresh = ClassCredentials()
        return replace(self, term=self.term + 1, code=fresh.code, invitation=fresh.invitation)
