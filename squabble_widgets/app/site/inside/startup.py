"""What a JupyterLite kernel runs before its first cell."""

from squabble_widgets.app.site.inside.fetching import fetch_for_notebooks

fetch_for_notebooks()
del fetch_for_notebooks
