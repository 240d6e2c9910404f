"""Runs other programs, and turns whatever goes wrong with them into one exception."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]
TIMEOUT_SECONDS = 600


class Failure(Exception):
    """A step that did not work, with a message for the user."""


def output_of(command: Command, environment: Mapping[str, str] | None = None) -> str:
    """Returns standard output and standard error together."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, env={**os.environ, **(environment or {})},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, errors="replace", timeout=TIMEOUT_SECONDS)
    except OSError as error:
        raise Failure(f"cannot run {words[0]}: {error.strerror}") from error
    except subprocess.TimeoutExpired as error:
        raise Failure(f"{shlex.join(words)} ran for over {TIMEOUT_SECONDS} s") from error
    if done.returncode != 0:
        raise Failure(f"{shlex.join(words)} ended with status {done.returncode}\n{done.stdout}")
    return done.stdout
