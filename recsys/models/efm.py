"""EFM, the Explicit Factor Model (Zhang et al., SIGIR 2014), with the rating biases of DEAML's EFM+.

X ≈ U1 V'                                    how much each user attends to each aspect
Y ≈ U2 V'                                    how good each place is at it
stars ≈ mu + b_u + b_i + U1 U2' + H1 H2'     all five matrices not negative, errors on observed cells only
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from recsys.corpus import NOBODY
from recsys.models.biases import Biases
from recsys.models.feedback import Feedback, History
from recsys.models.leaning import leaning
from recsys.models.model import RatingModel
from recsys.ranking.scores import Scores, Signal

Cells = tuple[np.ndarray, np.ndarray, np.ndarray]  # rows, columns and values
CARED_FOR = 15  # aspects of a person's that count in the ranking


@dataclass(frozen=True, slots=True)
class EfmSettings:
    explicit: int = 16
    hidden: int = 8
    epochs: int = 30
    rate: float = 0.005
    aspect_weight: float = 4.0  # of the errors on X and Y, against those on stars
    penalty: float = 0.1


DEFAULTS = EfmSettings()


@dataclass(frozen=True, eq=False)
class Efm(RatingModel):
    aspects: np.ndarray  # names
    user_biases: np.ndarray  # mu + b_u
    place_biases: np.ndarray
    users: np.ndarray  # U1 beside H1
    places: np.ndarray  # U2 beside H2
    loadings: np.ndarray  # V
    strengths: sparse.csr_matrix  # aspects × places: Y above its mean, where the place's own reviews bear it out

    @classmethod
    def fit(cls, data: Feedback, seed: int = 0, settings: EfmSettings = DEFAULTS) -> "Efm":
        from recsys.models.loops.factors import nonnegative_epoch

        random = np.random.default_rng(seed)

        def start(count: int, width: int, size: float) -> np.ndarray:
            return (size * random.uniform(0.8, 1.2, (count, width))).astype(np.float32)

        def shuffled(rows: np.ndarray, columns: np.ndarray, values: np.ndarray) -> Cells:
            order = random.permutation(len(rows))
            return rows[order].astype(np.int32), columns[order].astype(np.int32), values[order].astype(np.float32)

        # X and Y are kept between 0 and 1, and the users' and places' factors small beside V, so that fitting the
        # aspects shapes the estimate of stars without swamping it.
        mentions = (data.by_user() @ abs(data.verdicts)).tocoo()
        at = data.by_place(data.trust)
        counts = (at @ data.verdicts + 1j * (at @ abs(data.verdicts))).tocoo()
        attention = shuffled(mentions.row, mentions.col, np.tanh(mentions.data / 2))
        quality = shuffled(counts.row, counts.col, 0.5 + 0.5 * counts.data.real / (counts.data.imag + 2))
        users, places = (start(count + 1, settings.explicit + settings.hidden, 0.1) for count in data.shape)
        loadings = start(data.verdicts.shape[1], settings.explicit, 6 / settings.explicit)

        biases = Biases.fit(data)
        rated = ~np.isnan(data.stars) & (data.users != NOBODY)
        level = users.shape[1] * 0.1**2
        rest = data.stars - biases.estimate(data.users, data.places) + level
        stars = shuffled(data.users[rated], data.places[rated], rest[rated])
        for _ in range(settings.epochs):
            for cells, side in ((attention, users), (quality, places)):
                nonnegative_epoch(*cells, side, loadings, settings.rate * settings.aspect_weight, 0.01)
            nonnegative_epoch(*stars, users, places, settings.rate, settings.penalty)
        for side in (users, places):
            side[-1] = side.mean(axis=0)
        biases = Biases.of(data, data.stars - np.einsum("rf,rf->r", users[data.users], places[data.places]))

        lean = leaning(data).tocoo()
        explicit = places[:, : settings.explicit]
        above = np.einsum("rf,rf->r", explicit[lean.row] - explicit[-1], loadings[lean.col])
        borne_out = (above * np.abs(lean.data) * (above * lean.data > 0), (lean.col, lean.row))
        strengths = sparse.csr_matrix(borne_out, lean.shape[::-1], np.float32)
        names = np.array(data.corpus.tree.aspects)
        return cls(names, biases.mean + biases.users, biases.places, users, places, loadings, strengths)

    def estimate(self, users: np.ndarray, places: np.ndarray) -> np.ndarray:
        fit = np.einsum("rf,rf->r", self.users[users], self.places[places])
        return self.user_biases[users] + self.place_biases[places] + fit

    def scores(self, history: History) -> Scores:
        """Attention times quality, over the aspects that the person attends to most."""
        attention = self.loadings @ self.users[history.user, : self.loadings.shape[1]]
        for aspect, taste in history.tastes.items():
            attention[aspect] = max(attention[aspect] + taste, 0) * (taste > 0)
        top = np.argsort(-attention, kind="stable")[:CARED_FOR]
        return Scores.of_rows(Signal.ASPECT, self.strengths[top], attention[top], self.aspects[top].tolist())
