"""Writes a study's keys as a study file, laid out as a person would."""

import json
import re
from collections.abc import Mapping
from typing import Any


def as_toml(study: Mapping[str, Any]) -> str:
    top = {key: value for key, value in study.items() if key not in ("data", "analysis")}
    blocks = [_pairs(top)]
    for name, table in study.get("data", {}).items():
        blocks.append([f"[data.{_key(name)}]", *_pairs(table)])
    blocks += [["[[analysis]]", *_pairs(analysis)] for analysis in study.get("analysis", [])]
    return "\n\n".join("\n".join(lines) for lines in blocks) + "\n"


def _pairs(keys: Mapping[str, Any]) -> list[str]:
    return [f"{_key(key)} = {_value(value)}" for key, value in keys.items()]


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _value(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return f"'{value}'"
    # TOML spells these as JSON does, but wants DEL escaped too.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
