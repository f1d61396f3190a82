"""`Worlds` for a forked worker, such as one of Gymnasium's async vectors. They live in a process that it starts."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import partialmethod
from pathlib import Path
from typing import IO, Any, NoReturn

from cellcolony._worlds import WRITABLE, Worlds

_MOVES = ("reset", "step")
_SENT = (*WRITABLE, "cell_rewards", "colony_rewards")  # A reward function writes the last two.


class RemoteWorlds:
    """The arrays are copies, which each reset and step brings up to date."""

    def __init__(self, *arguments: Any) -> None:
        path = os.pathsep.join([str(Path(__file__).parents[1]), *filter(None, sys.path)])
        self._process = subprocess.Popen(
            [sys.executable, "-c", "from cellcolony._remote import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path},
            start_new_session=True,  # Ctrl-C is for the caller. The process ends with its input.
        )
        try:
            self.facts, self.arrays = self._exchange(arguments)
        except BaseException:
            self.close()
            raise

    def _call(self, method: str, *arguments: Any) -> Any:
        result, arrays = self._exchange((method, arguments, {name: self.arrays[name] for name in _SENT}))
        for name, array in arrays.items():
            self.arrays[name][...] = array
        return result

    reset = partialmethod(_call, "reset")
    step = partialmethod(_call, "step")
    winners = partialmethod(_call, "winners")
    states = partialmethod(_call, "states")
    picture = partialmethod(_call, "picture")
    page = partialmethod(_call, "page")

    def view(self, world: int) -> NoReturn:
        raise RuntimeError("world() gives a Java object, and a forked worker has no JVM; start it with 'spawn'")

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate(pickle.dumps(None))

    def _exchange(self, request: object) -> Any:
        if self._process.returncode is not None or not self._process.stdin or not self._process.stdout:
            raise RuntimeError("the environment is closed")
        try:
            _send(request, self._process.stdin)
            answer = pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError):
            raise RuntimeError(f"the environment's process has ended with code {self._process.wait()}") from None
        except KeyboardInterrupt:
            self._process.kill()  # The answer that is under way would be taken for the next one.
            self._process.wait()
            raise
        if isinstance(answer, Exception):
            raise answer
        return answer


def serve() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a policy prints must not end up among the answers.
    worlds: Worlds | None = None
    with suppress(EOFError, BrokenPipeError):
        while request := pickle.load(sys.stdin.buffer):
            answer: object
            try:
                if worlds is None:
                    worlds = Worlds(*request)
                    answer = worlds.facts, worlds.arrays
                else:
                    answer = _answer(worlds, *request)
            except Exception as error:
                answer = error
            _send(answer, answers)
    if worlds is not None:
        worlds.close()


def _answer(worlds: Worlds, method: str, arguments: tuple[Any, ...], written: dict[str, Any]) -> object:
    for name, array in written.items():
        worlds.arrays[name][...] = array
    return getattr(worlds, method)(*arguments), worlds.arrays if method in _MOVES else {}


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
