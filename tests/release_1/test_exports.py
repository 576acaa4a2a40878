import builtins

import pytest

from tests.release_1.exports import MODULES, alternatives, parameters, recorded

EXPORTS = recorded("exports.json")


def assert_takes_every_old_call(function, old):
    new = parameters(function)

    def kept(was, now):
        return now == was or now.startswith(f"{was}=")  # it may have gained a default

    assert len(new["position"]) >= len(old["position"])
    for was, now in zip(old["position"], new["position"], strict=False):
        assert kept(was, now)
    for was in old["keyword"]:
        assert any(kept(was, now) for now in new["keyword"]), was
    required = {name for name in new["position"] + new["keyword"] if "=" not in name}
    assert required <= {*old["position"], *old["keyword"]}


@pytest.mark.parametrize("path", EXPORTS)
def test_an_export_keeps_its_arguments_members_and_values(path):
    module, name = path.split(".")
    assert name in MODULES[module].__all__
    export, old = getattr(MODULES[module], name), EXPORTS[path]
    if "call" in old:
        assert_takes_every_old_call(export, old["call"])
    for method, call in old.get("methods", {}).items():
        assert_takes_every_old_call(getattr(export, method), call)
    for attribute in old.get("fields", []) + old.get("properties", []):
        assert hasattr(export, attribute) or attribute in export.__dataclass_fields__
    if "raised_as" in old:
        assert issubclass(export, getattr(builtins, old["raised_as"]))
    if "alternatives" in old:
        assert set(old["alternatives"]) <= set(alternatives(export))
