"""Holds every report and snapshot that the tests see to docs/schemas."""

import functools
import json
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "docs/schemas"
_passed = set()


def _close(schema):
    """Readers must allow keys that a later release adds. The tests must not: a new key belongs in the schema."""
    return {"additionalProperties": False, **schema} if "properties" in schema else schema


@functools.cache
def _validator(kind):
    import jsonschema  # slow, and many runs of one test never need it

    schema = json.loads((FOLDER / f"{kind}.schema.json").read_text(), object_hook=_close)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def _thin(value, key=None):
    """The value with one item of each shape in its lists, and its own shape."""
    if isinstance(value, dict):
        parts = {name: _thin(inner, name) for name, inner in value.items()}
        return {name: part[0] for name, part in parts.items()}, tuple((name, part[1]) for name, part in parts.items())
    if isinstance(value, list):
        if not value or not isinstance(value[0], (dict, list)):
            return value, frozenset(map(type, value))
        by_shape = {shape: item for item, shape in map(_thin, value)}
        return list(by_shape.values()), frozenset(by_shape)
    if key in ("schema", "verdict", "severity", "confidence", "kind", "state", "phys", "speed", "layer"):
        return value, value
    return value, (type(value), len(value) if key == "guid" else value > 0 if isinstance(value, int) else not value)


def validate(kind, document):
    """`kind` is "report" or "snapshot". The library is slow, so it sees each shape once."""
    thinned, shape = _thin(document)
    if shape not in _passed:
        _validator(kind).validate(thinned)
        _passed.add(shape)
    return document
