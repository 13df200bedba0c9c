"""Binder's build script, with a stand-in for pip, and the guide's settings for a hub."""

import os
import re
import subprocess

import pytest
from traitlets.config import Config

from tests.app.proxies import ROOT

PYTHON = """#!/bin/sh
if [ "$3" = list ]; then printf '%s\\n' JupyterLab==4.4.1 jupyter_server==2.15 notebook==7.4; fi
while [ $# -gt 0 ]; do
  if [ "$1" = --constraint ]; then cp "$2" "$HOME/constraints"; fi
  shift
done
"""


@pytest.mark.skipif(os.name != "posix", reason="The script is for Binder's Linux")
def test_the_build_locks_what_it_adds_and_leaves_binders_own_packages_alone(tmp_path):
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o700)
    home = str(tmp_path)
    env = {"HOME": home, "TMPDIR": home, "PATH": f"{home}:{os.environ['PATH']}"}
    subprocess.run(["bash", ".binder/postBuild"], cwd=ROOT, env=env, check=True)
    lines = (tmp_path / "constraints").read_text().splitlines()
    locked = {line.partition("==")[0] for line in lines}
    assert locked >= {"voila", "anywidget", "jupyterlab-widgets", "jupyter-server-proxy"}
    assert not locked & {"jupyterlab", "jupyter-server", "notebook"}
    assert "ServerProxy" in (tmp_path / ".jupyter/jupyter_server_config.py").read_text()


def test_the_guides_hub_settings_add_the_store_to_each_users_environment():
    guide = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    config = Config()
    exec(re.search("# jupyterhub_config.py(.+?)```", guide, re.DOTALL)[1], {"c": config})
    environment = config.Spawner.environment.get_value({"LANG": "C"})
    assert set(environment) == {"LANG", "SQUABBLE_STORE"}
