"""Telling an author what went wrong: the file, the line and a plain sentence."""

import ast
import re
import traceback
from importlib.util import decode_source
from pathlib import Path

from playhall.game.text import sanitise

_LONGEST_SENTENCE = 400
_ADDRESS = re.compile(r"<(?:\w+\.)*(\w+) object at 0x\w+>")
_CLASS = re.compile(r"<class '(?:\w+\.)*(\w+)'>")
_HINTS = {
    "cannot be interpreted as an integer": "Use whole numbers: divide with //, or call round().",
    "is not an effect from the repertoire": "Return a new one, as in Club(), or None.",
    "has no attribute 'caster'": "An effect has a caster only once it is used.",
}


class Mistake(Exception):
    """Why a file cannot be used. `entry` says which of a worker's files it is."""

    def __init__(self, entry: int, line: int | None, sentence: str) -> None:
        super().__init__(entry, line, sentence)
        self.entry, self.line, self.sentence = entry, line, sentence

    @property
    def reason(self) -> str:
        return f"Line {self.line}: {self.sentence}" if self.line else self.sentence

    def within(self, file: str) -> str:
        return f"{file}{f', line {self.line}' if self.line else ''}: {self.sentence}"


class Objection(Exception):
    """A rule that a file has broken, with the function, or the class and its member, to look at."""

    has_returned = False
    """Whether that member is no longer on the stack, so that the stack's lines would mislead."""

    def __init__(self, sentence: str, owner: object = None, member: str | None = None) -> None:
        super().__init__(sentence)
        self.owner, self.member = owner, member


def tidy(sentence: str) -> str:
    """One short line that is safe to print, and the same in every run."""
    line = sanitise(sentence[: 4 * _LONGEST_SENTENCE])
    line = _CLASS.sub(r"\1", _ADDRESS.sub(r"\1()", line))
    return line if len(line) <= _LONGEST_SENTENCE else f"{line[:_LONGEST_SENTENCE]}..."


def sentence_for(error: BaseException) -> str:
    match error:
        case Objection():
            return str(error)
        case SyntaxError():
            return f"There is a syntax error: {error.msg.rstrip('.')}{_full_stop(error.msg)}"
        case SystemExit():
            return "It calls sys.exit(), which would stop the whole program."
        case MemoryError():
            return "It uses more memory than the limit allows."
        case RecursionError():
            return "A function calls itself without end (RecursionError)."
    said = traceback.format_exception_only(error)[-1].strip().rstrip(".")
    hints = (hint for words, hint in _HINTS.items() if words in said)
    return " ".join([f"It raises {said}{_full_stop(said)}", *hints])


def _full_stop(text: str) -> str:
    return "" if text.endswith("?") else "."


def line_in(file: Path, stack: traceback.StackSummary) -> int | None:
    """The innermost of a stack's lines that is in this file."""
    return next((call.lineno for call in reversed(stack) if call.filename == str(file)), None)


def line_defining(file: Path, owner: object, member: str | None) -> int | None:
    """Where the file gives a class this member, or else where it defines the class or function."""
    if not isinstance(owner, type):
        code = getattr(owner, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == str(file) else None
    tree = ast.parse(decode_source(file.read_bytes()))
    classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    lineage = [classes[kind.__name__] for kind in owner.__mro__ if kind.__name__ in classes]
    lines = (line.lineno for node in lineage for line in node.body if _name_of(line) == member)
    return (member and next(lines, None)) or next((node.lineno for node in lineage), None)


def _name_of(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name=name) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
        case ast.Assign(targets=[ast.Name(id=name), *_]):
            return name
    return None
