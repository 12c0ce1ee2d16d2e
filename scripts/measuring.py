"""What the measuring scripts share: building Tinwar, timing a run, and printing Markdown tables."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import venv
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = sorted(ROOT.glob("tests/data/*.toml"))


@dataclass
class Run:
    """What a whole process printed, its seconds of CPU time and of the clock, and its peak memory."""

    output: str
    cpu: float
    wall: float
    megabytes: float

    @property
    def report(self):
        return json.loads(self.output)


def run(*command):
    """Runs a command to its end. If it fails, so does the script."""
    with tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        child = subprocess.Popen(map(str, command), stdout=subprocess.PIPE, stderr=errors, text=True)
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - began
        if status != 0:
            errors.seek(0)
            sys.exit(errors.read() or f"{command[0]} failed.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(output, usage.ru_utime + usage.ru_stime, wall, peak / 1e6)


def sim(tinwar, scenario, bots, battles, threads=None):
    """`tinwar sim`, always from the same seed."""
    flags = [f"--bots={','.join(bots)}", f"--battles={battles}", "--seed=1", "--json"]
    return run(tinwar, "sim", scenario, *flags, *([f"--threads={threads}"] if threads else []))


def build():
    """A release build without the page, kept apart from the usual one, which has it."""
    target = ROOT / "target/measure"
    command = ["cargo", "build", "--quiet", "--release", "--no-default-features"]
    subprocess.run([*command, "--target-dir", target], cwd=ROOT, check=True)
    return target / "release/tinwar"


def parser(description, parts):
    """Takes `--tinwar`, and `--only` with the name of one of some functions."""
    parser = argparse.ArgumentParser(description=description)
    names = [part.__name__ for part in parts]
    parser.add_argument("--only", action="append", choices=names, help="run this part; repeatable")
    parser.add_argument("--tinwar", type=Path, help="measure this binary, and build nothing")
    return parser


def measure(args, parts):
    """Runs the parts that were asked for, with `args.tinwar` set to a binary."""
    args.tinwar = args.tinwar.resolve() if args.tinwar else build()
    for part in parts:
        if not args.only or part.__name__ in args.only:
            part()


def header(*columns):
    print()
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def enter_venv(*packages):
    """Starts the script again in a virtual environment that has some packages, unless it is there already."""
    folder = ROOT / "target/benchmark-venv"
    if Path(sys.prefix).resolve() == folder.resolve():
        return
    python = folder / "bin/python"
    if not python.exists():
        venv.create(folder, with_pip=True)
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, *packages], check=True)
    os.execv(python, [python, *sys.argv])
