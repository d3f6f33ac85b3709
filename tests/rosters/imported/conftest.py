import pytest

from spearhead.rosters import DataFolder
from tests.rosters.imported.workshop import write_workshop


@pytest.fixture(scope="session")
def workshop_folder(tmp_path_factory):
    return write_workshop(tmp_path_factory.mktemp("workshop"))


@pytest.fixture(scope="session")
def workshop(workshop_folder):
    return DataFolder(workshop_folder)
