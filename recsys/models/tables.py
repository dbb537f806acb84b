"""A corpus from data frames, for using the models from Python with no files and no mining."""

import numpy as np
import pandas as pd
import pyarrow as pa

from recsys.corpus import Corpus
from recsys.domains import Domain
from recsys.errors import WhybotError
from recsys.opinions.tree import ROOT, AspectTree

PLACE_TEXTS = ("price_text", "address", "area", "city", "postcode", "hours", "phone", "link")
SPANS = ("start", "end", "sentence_start", "sentence_end")


def corpus_of(
    reviews: pd.DataFrame,
    places: pd.DataFrame | None = None,
    friends: pd.DataFrame | None = None,
    opinions: pd.DataFrame | None = None,
) -> Corpus:
    """Ids are read as text.

    reviews   place, and any of user, stars (1 to 5), count, date, text
    places    id, and any column of `Corpus.places`
    friends   user, friend
    opinions  review (a position in `reviews`), aspect (any name), polarity (1, 0 or -1)
    """
    places = pd.DataFrame(columns=["id"]) if places is None else places
    friends = pd.DataFrame(columns=["user", "friend"]) if friends is None else friends
    opinions = pd.DataFrame(columns=["review", "aspect", "polarity"]) if opinions is None else opinions
    needs = ((reviews, {"place"}), (places, {"id"}), (friends, {"user", "friend"}))
    for table, columns in (*needs, (opinions, {"review", "aspect", "polarity"})):
        if missing := columns - set(table):
            raise WhybotError(f"A table with the columns {list(table)} lacks {sorted(missing)}. Add or rename them.")

    reviews = reviews.reset_index(drop=True)
    authors = reviews.get("user", pd.Series("", reviews.index)).fillna("").astype(str)
    links = friends[["user", "friend"]].astype(str).to_numpy()
    user_ids = pd.Index([*authors[authors != ""], *links.ravel()], dtype=object).unique()
    place_ids = pd.Index([*places["id"].astype(str), *reviews["place"].astype(str)]).unique()
    table = pd.DataFrame(
        {
            "id": reviews.index.astype(str),
            "place": place_ids.get_indexer(reviews["place"].astype(str)).astype(np.int32),
            "user": user_ids.get_indexer(authors).astype(np.int32),
            "stars": pd.Series(reviews.get("stars", np.nan), reviews.index, np.float32),
            "date": pd.to_datetime(reviews.get("date", pd.Series(pd.NaT, reviews.index))),
            **({"count": reviews["count"]} if "count" in reviews else {}),
        }
    )
    pairs = user_ids.get_indexer(links.ravel()).reshape(-1, 2).astype(np.int32)
    nodes, aspects = pd.factorize(opinions["aspect"])
    said = opinions["review"].to_numpy(np.int32)
    mined = pd.DataFrame({"place": table["place"].to_numpy()[said], "review": said, "node": nodes.astype(np.int32)})
    mined = mined.assign(**dict.fromkeys(SPANS, 0), polarity=opinions["polarity"].to_numpy(np.int8))
    return Corpus(
        tree=_flat_tree(list(aspects) or ["overall"]),
        places=_places(places, place_ids),
        users=pd.DataFrame({"id": user_ids, "name": user_ids}),
        reviews=table,
        texts=pa.array(reviews.get("text", pd.Series("", reviews.index)).fillna(""), pa.large_string()),
        criteria=pd.DataFrame(index=table.index),
        friends=pd.DataFrame(np.vstack([pairs, pairs[:, ::-1]]), columns=["user", "friend"]).drop_duplicates(),
        opinions=mined.assign(confidence=1.0, quotable=False, implicit=True).sort_values(
            "place", kind="stable", ignore_index=True
        ),
    )


def _places(given: pd.DataFrame, ids: pd.Index) -> pd.DataFrame:
    columns = ["name", "categories", "attributes", "price", "latitude", "longitude", *PLACE_TEXTS]
    table = given.set_index(given["id"].astype(str)).reindex(index=ids, columns=columns)
    table = table.astype(dict.fromkeys(("name", *PLACE_TEXTS), object))
    for name in ("categories", "attributes"):
        table[name] = [list(cell) if np.ndim(cell) else [] for cell in table[name]]
    for name in PLACE_TEXTS:
        table[name] = table[name].where(table[name].notna(), "")
    table["name"] = table["name"].where(table["name"].notna(), ids)
    return table.rename_axis("id").reset_index()


def _flat_tree(aspects: list[str]) -> AspectTree:
    words = Domain.load("products").source["words"]
    domain = Domain.parse({"words": words, "aspects": {name: {"control": ["customer"]} for name in aspects}})
    table = pd.DataFrame({"name": aspects, "parent": ROOT, "dish": False, "known": False})
    return AspectTree(domain, table.assign(contains=[[] for _ in aspects], keys=[[name] for name in aspects]))
