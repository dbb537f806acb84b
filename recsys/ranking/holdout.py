"""Setting reviews aside, for learning weights and for evaluation."""

import numpy as np
import pandas as pd

from recsys.corpus import NOBODY
from recsys.models.feedback import Feedback
from recsys.person import LIKED


def hold_out(data: Feedback, share: float, seed: int) -> np.ndarray:
    """A mask over reviews: about that share of each reviewer's places, at random, but never all of them.

    One person's reviews of one place stay together, or the one would give the other away. Reviews with no author
    are drawn one by one.
    """
    random = np.random.default_rng(seed)
    visits, keys = pd.factorize(data.users.astype(np.int64) * data.shape[1] + data.places)
    by_user = pd.Series(random.random(len(keys))).groupby(keys // data.shape[1])
    position, count = by_user.rank().to_numpy(), by_user.transform("size").to_numpy()
    rounding = random.random(data.shape[0] + 1)[keys // data.shape[1]]
    held = position <= np.minimum(np.floor(share * count + rounding), count - 1)
    return np.where(data.users == NOBODY, random.random(len(visits)) < share, held[visits])


def liked_places(data: Feedback, reviews: np.ndarray) -> dict[int, np.ndarray]:
    """User to the places that they liked in the reviews of a mask. Where nothing says how it went, going counts."""
    chosen = reviews & (data.users != NOBODY) & ~(data.stars < LIKED)
    groups = pd.Series(data.places[chosen]).groupby(data.users[chosen])
    return {int(user): np.unique(places) for user, places in groups}
