"""The table of places, and how reviews find their place in it."""

import pandas as pd

from recsys.domains import Domain
from recsys.errors import WhybotError
from recsys.reading import values
from recsys.reading.headers import VOCABULARY
from recsys.reading.sheet import Sheet

LINES = ("address", "city", "postcode", "hours", "phone", "link")
COMMON_TRADE = 0.02  # share of places from which a trade counts as present in a file


def place_table(sheet: Sheet, ids: pd.Series) -> pd.DataFrame:
    """The columns of Corpus.places, and `closed`, with a row for each of the sheet's."""
    attributes = sheet["attributes"].map(values.names)
    yelp_price = attributes.map(lambda names: next((name[-1] for name in names if "price range" in name), ""))
    price = sheet["price"].map(values.line)
    names = sheet["name"].map(values.line)
    return pd.DataFrame(
        {
            "id": ids,
            "name": names.where(names != "", ids),
            "categories": sheet["categories"].map(values.names),
            "attributes": attributes,
            "price": values.price_levels(price).fillna(values.price_levels(yelp_price)),
            "price_text": price,
            "area": sheet["area"].map(lambda cell: next(iter(values.names(cell)), "")),
            **{field: sheet[field].map(values.line) for field in LINES},
            "latitude": values.numbers(sheet["latitude"]).where(lambda degrees: degrees.abs() <= 90),
            "longitude": values.numbers(sheet["longitude"]).where(lambda degrees: degrees.abs() <= 180),
            "closed": sheet["open"].map(values.line).str.lower().isin(["0", "0.0", "false", "no", "closed"]),
        }
    )


def resolve(mentioned: pd.Series, places: pd.DataFrame, sheet: Sheet) -> pd.Series:
    """Each review's place id: by id, else by name in any case. What matches neither stays as it is."""
    folded = places["name"].str.casefold()
    unmatched = mentioned[~mentioned.isin(places["id"])].str.casefold()
    if len(shared := folded[folded.duplicated() & folded.isin(unmatched)]):
        raise WhybotError(
            f"{sheet.path} has several places named '{places['name'][shared.index[0]]}', and the reviews give only "
            "that name. Give both files a place_id column, or tell the branches apart by name."
        )
    return unmatched.map(dict(zip(folded, places["id"], strict=True))).reindex(mentioned.index).fillna(mentioned)


def other_trades(places: pd.DataFrame, domain: Domain) -> pd.Series:
    """Which places lie outside the domain, in a file that holds many trades."""
    categories = places["categories"].map(lambda names: {name.lower() for name in names})
    shares = categories.explode().value_counts() / len(places)
    mixed = (shares.reindex(VOCABULARY["trades"]) > COMMON_TRADE).sum() > 1
    return categories.map(lambda own: bool(mixed and domain.categories and own.isdisjoint(domain.categories)))
