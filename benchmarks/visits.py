"""Simulated visits of patients to doctors, who are crossed sparsely."""

from typing import Literal

import numpy as np
import pandas as pd

Reach = Literal["clinic", "neighbourhood", "anywhere"]


def visits(seed: int, rows: int, doctors: int, reach: Reach) -> pd.DataFrame:
    """About four visits a patient, to one to three doctors within reach.

    A clinic has ten doctors. In a neighbourhood they live on a grid, up to two steps from home.
    """
    random = np.random.default_rng(seed)
    patients, side = rows // 4, int(np.sqrt(doctors))
    home, shape = random.integers(doctors, size=(patients, 1)), (patients, 3)
    if reach == "clinic":
        own = home // 10 * 10 + random.integers(10, size=shape)
    elif reach == "neighbourhood":
        own = home + random.integers(-2, 3, shape) + side * random.integers(-2, 3, shape)
    else:
        own = random.integers(doctors, size=shape)
    patient = random.integers(patients, size=rows)
    doctor = own[patient, random.integers(random.integers(1, 4, patients)[patient])] % doctors
    age, treated = random.normal(size=patients)[patient], random.integers(2, size=rows)
    mean = 0.3 * age + 0.2 * treated
    mean += random.normal(0, 0.8, patients)[patient] + random.normal(0, 0.5, doctors)[doctor]
    outcome = mean + random.normal(size=rows)
    return pd.DataFrame(
        {"patient": patient, "doctor": doctor, "age": age, "treated": treated, "outcome": outcome}
    )
