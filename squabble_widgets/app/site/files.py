"""Files held in memory by their paths: gathered, packed, named after their content, written."""

import hashlib
import io
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files: TypeAlias = dict[str, bytes]


def gathered(folder: Path, under: str) -> Files:
    """Read everything in a folder but caches and hidden files."""
    return {
        f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(p.startswith((".", "__pycache__")) for p in path.relative_to(folder).parts)
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zip files without their dates, so that the same files always give the same bytes."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as writer:
        for name, content in sorted(files.items()):
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            writer.writestr(member, content, ZIP_DEFLATED)
    return archive.getvalue()


def unzipped(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as reader:
        return {name: reader.read(name) for name in reader.namelist()}


def packed(files: Mapping[str, bytes]) -> bytes:
    """Compress a line of names and sizes, and then every file's content, for page/unpack.js.

    This is a third smaller than a zip archive, and a browser unpacks it without waiting for Python.
    """
    names = sorted(files)
    sizes = json.dumps([(name, len(files[name])) for name in names]).encode()
    return zlib.compress(b"".join([sizes, b"\n", *(files[name] for name in names)]), level=9)


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Give a short name that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)}\n".encode() + content)
    return digest.hexdigest()[:12]


def write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
