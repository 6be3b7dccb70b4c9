"""What the targets in fuzz/ have found, each made small."""

import pytest

import mlirite as ml


@pytest.mark.parametrize(
    "text", ["!a<b<1>:c<2>>", "#a<b<1><2>>", "!a.b<c<1>, d<2>>", "!a.b<(i1) -> i1>", r'!a.b<"\"> <", "\\">']
)
def test_an_unknown_dialects_text_is_printed_in_a_form_that_reads_back(text):
    assert str(ml.parse_attribute(text)) == text
