"""`squabble site`: the games as a static site, for any web host."""

import argparse
import sys
from functools import partial
from pathlib import Path


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "site",
        help="write a static site that needs no server",
        description="Write a site where the games run in the visitor's browser, on Pyodide.",
    )
    parser.set_defaults(run=run)
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier site")
    add("--bundle", action="store_true", help="put Pyodide in the site, instead of using its CDN")
    add("--pyodide", type=Path, metavar="FOLDER", help="bundle this copy, instead of npm's")
    add("--lessons", action="store_true", help="add the notebooks, in JupyterLite (bundles too)")


def run(args: argparse.Namespace) -> int:
    from squabble_widgets.app.site.build import build_site

    folder = args.folder.expanduser().resolve()
    pyodide = args.pyodide and args.pyodide.expanduser()
    say = partial(print, flush=True)
    build_site(folder, bundle=args.bundle, pyodide=pyodide, lessons=args.lessons, say=say)
    print(f"The site is in {folder}")
    if not (args.bundle or args.pyodide or args.lessons):
        print("Visitors will fetch Pyodide from cdn.jsdelivr.net. To avoid that, add --bundle.")
    python = "py" if sys.platform == "win32" else "python3"
    print(f'To try it, run: {python} -m http.server --bind 127.0.0.1 --directory "{folder}"')
    return 0
