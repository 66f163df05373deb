"""Lets pip build the extension with CMake. The rest of the package's description is in pyproject.toml."""

import os
import pathlib
import re
import subprocess
import sys

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = pathlib.Path(__file__).resolve().parent
SCRATCH = "build/wheel"


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        # ./run python names the folder that it has configured, so that nothing is compiled twice.
        folder = pathlib.Path(os.environ.get("HMAX_BUILD") or self.build_temp)
        if "HMAX_BUILD" not in os.environ:
            options = ["-DHMAX_PROGRAMS=OFF", "-DHMAX_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
            # Where pip has put pybind11, unless the system's is used.
            options.append("-Dpybind11_ROOT=" + ";".join(f"{place}/pybind11" for place in sys.path))
            subprocess.run(["cmake", "--fresh", "-S", ROOT, "-B", folder, *options], check=True)
        jobs = str(len(os.sched_getaffinity(0)))
        subprocess.run(["cmake", "--build", folder, "--parallel", jobs, "--target", "hmax_python"], check=True)
        target = pathlib.Path(self.get_ext_fullpath(ext.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        self.copy_file(str(folder / "python" / "hmax" / target.name), str(target))


(ROOT / SCRATCH).mkdir(parents=True, exist_ok=True)
setup(
    version=re.findall(r"project\(\w+ VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    license="GPL-3.0-or-later",
    ext_modules=[Extension("hmax._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": SCRATCH}, "egg_info": {"egg_base": SCRATCH}},
)
