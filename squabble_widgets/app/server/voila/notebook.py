"""Read the app's notebook, and run it in a new kernel for each visitor."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast
from urllib.parse import quote

import nbformat
from jupyter_client.manager import AsyncKernelManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from markdown_it import MarkdownIt

from squabble_widgets.app.server.address import ServerError
from squabble_widgets.app.server.voila.pool import Kernel
from squabble_widgets.core.game import Json

APP_NOTEBOOK = Path(__file__).parent.with_name("app.ipynb")
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
TIMEOUT_SECONDS = 120


class Cell(NamedTuple):
    """Holds code to run, or Markdown that has been turned into HTML."""

    code: str = ""
    html: str = ""


def read_cells(path: Path) -> list[Cell]:
    try:
        notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
        return [
            Cell(code=cell.source) if cell.cell_type == "code" else Cell(html=_html(cell))
            for cell in notebook.cells
            if cell.cell_type != "raw"
        ]
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ServerError(f"{path} can't be read as a notebook: {error}") from error


def _html(cell: Any) -> str:
    """Write a Markdown cell as Jupyter would. Its HTML is trusted, as the notebook's code is."""
    html = str(MarkdownIt("commonmark").enable("table").render(cell.source))
    for name, versions in cell.get("attachments", {}).items():
        for media_type, data in versions.items():
            html = html.replace(f'"attachment:{quote(name)}"', f'"data:{media_type};base64,{data}"')
    return html


async def run_cells(kernel: AsyncKernelManager, cells: Sequence[Cell]) -> list[Json | str]:
    """Run the cells, and give their Markdown, and their widgets as Voilà expects them."""
    shown: list[Json | str] = []

    def collect(message: Json) -> None:
        if view := message["content"].get("data", {}).get(WIDGET_VIEW):
            shown.append({"data": {WIDGET_VIEW: view}, "metadata": {}, "trusted": True})

    client = kernel.client(context=kernel.context)
    client.start_channels(stdin=False, hb=False, control=False)
    try:
        await client.wait_for_ready(timeout=TIMEOUT_SECONDS)
        for cell in cells:
            if cell.html:
                shown.append(cell.html)
                continue
            reply = await client.execute_interactive(
                cell.code,
                store_history=False,
                allow_stdin=False,
                timeout=TIMEOUT_SECONDS,
                output_hook=collect,
            )
            if reply["content"]["status"] != "ok":
                raise RuntimeError("The notebook raised {ename}".format_map(reply["content"]))
    finally:
        client.stop_channels()
    return shown


@dataclass(frozen=True)
class NotebookLauncher:
    """Starts and ends the pool's kernels. Each runs the cells before a visitor gets it."""

    kernels: AsyncMappingKernelManager
    cells: Sequence[Cell]

    async def launch(self) -> Kernel:
        environment = {
            **os.environ,
            # The user's own IPython start-up files are for the user's own notebooks.
            "IPYTHONDIR": self.kernels.connection_dir,
            # NumPy would start a thread for each core in each visitor's kernel.
            "OPENBLAS_NUM_THREADS": "1",
            # Voilà's own kernels have this, and it is how a panel knows that it is under Voilà.
            "VOILA_KERNEL_ID": "squabble",
        }
        kernel_id = await self.kernels.start_kernel(env=environment)
        try:
            return Kernel(kernel_id, await run_cells(self._process(kernel_id), self.cells))
        except Exception:
            await self.end(kernel_id)
            raise

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self.kernels and await self._process(kernel_id).is_alive()

    async def end(self, kernel_id: str) -> None:
        await self.kernels.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    def _process(self, kernel_id: str) -> AsyncKernelManager:
        return cast(AsyncKernelManager, self.kernels.get_kernel(kernel_id))
