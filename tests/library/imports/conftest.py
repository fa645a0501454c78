import pytest

from bot.library import imports


@pytest.fixture
def character():
    def read(content, name="sheet.json"):
        data = content if isinstance(content, bytes) else content.encode()
        (found,) = imports.read(data, name).cast
        return found

    return read
