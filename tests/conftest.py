"""Every property test is seeded, and none depends on the machine's speed."""

import numpy as np
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def ignore_flags():
    with np.errstate(all="ignore"):
        yield
