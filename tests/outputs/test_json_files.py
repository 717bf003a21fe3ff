import json

from hypothesis import given
from hypothesis import strategies as st

from dreadpress.outputs.json_files import indented_json

_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@given(_VALUES)
def test_it_is_what_the_standard_library_writes(value):
    assert indented_json(value).decode() == json.dumps(value, ensure_ascii=False, indent=1) + "\n"
