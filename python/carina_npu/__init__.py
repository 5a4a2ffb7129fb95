"""Carina's compiler for Arm Ethos-U NPUs, from Python."""

from ._commands import CarinaError, Compiled, Result, compile, inspect, verify
from ._executorch import use_in_executorch

__all__ = ["CarinaError", "Compiled", "Result", "compile", "inspect", "use_in_executorch", "verify"]
