"""The examples in docs/lab.md."""

import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "lab.md"


def test_the_python_examples_run():
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(re.sub(r"games=\d+", "games=2", "\n".join(examples)), names)
    assert names["results"].faults == names["built"].faults == {}
    assert names["move"] in names["moves"]
    assert len(names["cup"].standings) == 3
