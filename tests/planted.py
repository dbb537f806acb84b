"""A town with planted answers.

Places p0 to p19 are curry houses in the north, p20 to p39 pizzerias in the south. Even-numbered users mostly go to the
first kind and like it better, odd-numbered ones the second. Every fifth place is good, and the one after it poor.
The curry at p2 is praised and at p3 complained of. p40 is a curry house with no review. u0 and u1 are friends.
"""

import numpy as np
import pandas as pd

from recsys.models.tables import corpus_of

CURRY, PIZZA = [f"p{n}" for n in range(20)], [f"p{n}" for n in range(20, 40)]
GOOD, POOR = [f"p{n}" for n in range(0, 40, 5)], [f"p{n}" for n in range(1, 40, 5)]
WORDS = (["naan", "dal", "masala", "lassi", "chutney"], ["crust", "slice", "oven", "basil", "pepperoni"])


def tables(users=200, seed=0):
    random = np.random.default_rng(seed)
    reviews, opinions = [], []
    for user in range(users):
        own, other = (20 * side + random.permutation(20) for side in (user % 2, 1 - user % 2))
        for place in (*own[:9], *other[:3]):
            merit = {0: 1, 1: -1}.get(place % 5, 0)
            stars = np.clip(round(3.2 + 0.9 * merit + (0.8 if place in own else -0.8) + random.normal(0, 0.5)), 1, 5)
            chances = {"service": 0.6 + 0.35 * merit, "value": 0.6}
            chances |= {"curry": {2: 1, 3: 0.1}.get(place, 0.65)} if place < 20 else {"pizza": 0.65}
            for aspect, chance in chances.items():
                if random.random() < 0.7:
                    opinions.append((len(reviews), aspect, 1 if random.random() < chance else -1))
            text = " ".join([*random.choice(WORDS[place // 20], 2), "".join(random.choice(list("abcdefgh"), 8))])
            date = pd.Timestamp("2022-01-01") + pd.Timedelta(days=int(random.integers(700)))
            reviews.append((f"u{user}", f"p{place}", stars, text, date))
    places = pd.DataFrame({"id": [*CURRY, *PIZZA, "p40"]})
    places["categories"] = [["Indian"]] * 20 + [["Pizza"]] * 20 + [["Indian"]]
    places["area"] = ["North"] * 20 + ["South"] * 20 + ["North"]
    return {
        "reviews": pd.DataFrame(reviews, columns=["user", "place", "stars", "text", "date"]),
        "places": places,
        "friends": pd.DataFrame({"user": ["u0"], "friend": ["u1"]}),
        "opinions": pd.DataFrame(opinions, columns=["review", "aspect", "polarity"]),
    }


def town(**changed):
    return corpus_of(**tables() | changed)
