"""A stored type, with all that is nested in it, as JSON that names no Python class."""

import msgspec
from msgspec import inspect

_NAMES = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


def shape(kind):
    """The forms that a value may take, each by its name: `{"integer": {"ge": 1}, "null": {}}`."""
    match kind:
        case inspect.Metadata():
            return shape(kind.type)
        case inspect.UnionType():
            return {name: form for each in kind.types for name, form in shape(each).items()}
        case inspect.LiteralType():
            return {f"= {value}": {} for value in kind.values}
        case inspect.StructType():
            name = "row" if kind.array_like else "object"
            tag = f" {kind.tag_field}={kind.tag}" if kind.tag else ""
            fields = {field.encode_name: shape(field.type) for field in kind.fields}
            required = [field.encode_name for field in kind.fields if field.required]
            return {name + tag: {"fields": fields, "required": required}}
        case inspect.TupleType():
            places = {str(n): shape(each) for n, each in enumerate(kind.item_types)}
            return {f"array of {len(places)}": {"fields": places}}
        case inspect.CollectionType():
            return {"array": {"fields": {"item": shape(kind.item_type)}, **_limits(kind)}}
    return {_NAMES.get(type(kind), type(kind).__name__): _limits(kind)}


def _limits(kind):
    settings = msgspec.structs.asdict(kind).items()
    return {name: value for name, value in settings if isinstance(value, int | float | str)}


def losses(old, new, path="row"):
    """Each way in which a value of the old shape could no longer be read."""
    for name, was in old.items():
        here = f"{path} > {name}"
        if (now := new.get(name)) is None:
            if not (name.startswith("= ") and new.get("string") == {}):
                yield f"{here} is gone"
            continue
        for field, inner in was.get("fields", {}).items():
            yield from losses(inner, now["fields"].get(field, {}), f"{here} > {field}")
        for field in now.get("required", ()):
            if field not in was["fields"]:
                yield f"{here} > {field} is new, and has no default"
        for limit in now.keys() - {"fields", "required"}:
            if limit not in was or not _as_wide(limit, was[limit], now[limit]):
                yield f"{here} has a tighter {limit}"


def _as_wide(limit, was, now):
    if limit in ("ge", "gt", "min_length"):
        return now <= was
    return now >= was if limit in ("le", "lt", "max_length") else now == was
