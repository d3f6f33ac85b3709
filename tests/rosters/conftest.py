import pytest

from spearhead.rosters import DataFolder
from tests.rosters.catalogues import write_data


@pytest.fixture(scope="session")
def data_folder(tmp_path_factory):
    return write_data(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def data(data_folder):
    return DataFolder(data_folder)
