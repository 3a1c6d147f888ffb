"""Writing the server's messages as TypeScript, and having tsc check them against the client."""

import json
import subprocess
from pathlib import Path

from msgspec import inspect

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "client_web"
_ADDING_FIELDS = ["modes/club", "modes/lesson", "games/words"]


def errors_in(statements, games, folder):
    """What tsc finds wrong. `P` is the shared protocol, and each game's goes by its name."""
    imports = [f"import type * as P from {_module('base/net')};"]
    imports += [f"import type {{}} from {_module(folder)};" for folder in _ADDING_FIELDS]
    for game in games:
        imports.append(f"import type {{ {protocol_of(game)} }} from {_module(f'games/{game}')};")
    lines = [*imports, *statements]
    (folder / "samples.ts").write_text("\n".join(lines), encoding="utf-8")
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["samples.ts"]}
    config["compilerOptions"] = {"noUnusedLocals": False}
    (folder / "tsconfig.json").write_text(json.dumps(config))
    command = [ROOT / "node_modules/.bin/tsc", "--pretty", "false"]
    tsc = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    output = tsc.stdout + tsc.stderr
    assert bool(output) == bool(tsc.returncode), output
    return output


def _module(folder):
    return json.dumps((CLIENT / folder / "protocol.js").as_posix())


def protocol_of(game):
    return game.title().replace("_", "")


def value_is(kind, game, value):
    """A literal may have no field too many, and none too few."""
    argument = f"<{protocol_of(game)}>" if game else ""
    return f"({json.dumps(value)}) satisfies P.{kind}{argument};"


def has_names(kind, names):
    """The type has these fields and no others."""
    return f"({json.dumps(dict.fromkeys(sorted(names), 0))}) satisfies Record<keyof ({kind}), 0>;"


def is_accepted(kind, command):
    """The client's type has the command's fields, and allows nothing that the server's does not."""
    fields = inspect.type_info(command).fields
    members = (f"{f.encode_name}{'' if f.required else '?'}: {_type(f.type)}" for f in fields)
    return [
        has_names(kind, ["type", *(field.encode_name for field in fields)]),
        f"(sent: {kind}): {{ type: string; {'; '.join(members)} }} => sent;",
    ]


_PLAIN = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.DictType: "object",
    inspect.AnyType: "unknown",
}


def _type(info):
    match info:
        case inspect.Metadata():
            return _type(info.type)
        case inspect.UnionType():
            return " | ".join(map(_type, info.types))
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, info.values))
        case inspect.ListType() | inspect.VarTupleType():
            return f"({_type(info.item_type)})[]"
    return _PLAIN[type(info)]
