"""Runs a pupil's program under the driver: shim.py PROGRAM. Its modules lie beside it."""

from __future__ import annotations

import io
import os
import random
import sys
import time

TYPE_CHECKING = False  # Importing typing would slow every run.
if TYPE_CHECKING:
    from typing import Any, ClassVar

MASK = 2**64 - 1
RULED_DRAWS = 8
REPORTED_DRAWS = 64
SEED, RULE = map(int, os.environ.get("CLASSROOM_DEAL", "0 -2").split())


def report(text: str) -> None:
    if sys.stdout is not None and not sys.stdout.closed:
        sys.stdout.flush()
    os.write(1, f"\x1b_{text}\x07".encode(errors="replace"))


class Clock:
    now = 1_700_000_000.0 + SEED * 7919.123457

    @classmethod
    def time(cls) -> float:
        cls.now += 0.001
        return cls.now

    @classmethod
    def sleep(cls, seconds: float) -> None:
        cls.now += seconds


class Keyboard(io.FileIO):
    def readinto(self, buffer: Any) -> int | None:
        report("wait")
        Clock.sleep(2)
        return super().readinto(buffer)

    def readall(self) -> bytes:
        return io.RawIOBase.readall(self)

    def read(self, size: int | None = -1) -> bytes:
        return io.RawIOBase.read(self, -1 if size is None else size) or b""


class Dealer(random.Random):
    """All of random's functions are built on these few, so each keeps its real meaning."""

    state = SEED
    draws = 0
    seeds: ClassVar[list[str]] = []

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None:
            if repr(a) not in Dealer.seeds:
                Dealer.seeds.append(repr(a))
            Dealer.state = SEED + (Dealer.seeds.index(repr(a)) << 32)

    def deal(self, count: int, shown_count: int) -> int:
        if Dealer.draws == 0 and Dealer.seeds:
            report(f"seed {Dealer.seeds[-1]}")
        Dealer.draws += 1
        Dealer.state = (Dealer.state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((Dealer.state ^ (Dealer.state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
        mixed ^= mixed >> 31
        value = (mixed >> 49 if count <= 1000 else mixed) % count
        if Dealer.draws <= RULED_DRAWS and RULE >= -1:
            value = RULE % count
        if Dealer.draws <= REPORTED_DRAWS:
            report(f"draw {value} {shown_count}")
        return value

    def _randbelow(self, n: int) -> int:
        return self.deal(n, n) if n else 0

    def getrandbits(self, k: int) -> int:
        return self._randbelow(1 << k)

    def random(self) -> float:
        return self.deal(2**40, 0) / 2**40


def install() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(0, closefd=False)), "utf-8")
    dealer = Dealer()
    for name in dir(random):
        if isinstance(getattr(getattr(random, name), "__self__", None), random.Random):
            setattr(random, name, getattr(dealer, name))
    vars(random).update(Random=Dealer, SystemRandom=Dealer)
    vars(time).update(time=Clock.time, time_ns=lambda: int(Clock.time() * 1e9))


def crash(error: BaseException, program: str) -> None:
    line = 0
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == program:
            line = frame.tb_lineno
        frame = frame.tb_next
    report(f"crash {line} {type(error).__name__}: {error}".replace("\x07", ""))


def main() -> None:
    program = sys.argv[1]
    with open(program, encoding="utf-8") as file:
        code = compile(file.read(), program, "exec", dont_inherit=True)
    if "CLASSROOM_DEAL" in os.environ:
        install()
    # A pupil's commands are cls, pause, color and the like.
    vars(os).update(system=lambda command: 0)
    vars(time).update(sleep=Clock.sleep)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    # Our stand-ins and the pupil's other files come after the real modules.
    sys.path = [*sys.path[1:], sys.path[0], os.path.dirname(program)]
    sys.argv = [os.path.abspath("pupil.py")]
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    try:
        exec(code, vars(module))  # noqa: S102 - to run the program is the whole job
    except Exception as error:  # noqa: BLE001 - any error is a crash to report
        crash(error, program)
        sys.exit(1)


main()
