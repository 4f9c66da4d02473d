import pytest

from tools import fuzz


@pytest.mark.slow
@pytest.mark.parametrize("reader", fuzz.READERS)
def test_damaged_input_is_read_or_refused_and_never_crashes(reader):
    tally = fuzz.fuzz(reader, 200)
    assert tally.read > 5
    assert tally.refused > 5
