import os
import re
import subprocess
import sys


def test_the_examples_of_the_manual_run(root, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    assert len(examples) >= 6
    (tmp_path / "resources").symlink_to(root / "resources")
    subprocess.run([sys.executable, "-c", "\n".join(examples)], cwd=tmp_path, env=os.environ, check=True)
