import pytest

from tests.llm.mock import MockModel


@pytest.fixture
def mock():
    with MockModel() as mock:
        yield mock
