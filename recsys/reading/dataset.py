"""The operator's files to joined tables, with an account of what was read, dropped and switched off."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from recsys.corpus import NOBODY
from recsys.domains import Domain
from recsys.errors import WhybotError
from recsys.reading import values
from recsys.reading.headers import VOCABULARY, plain, recognise
from recsys.reading.places import other_trades, place_table, resolve
from recsys.reading.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Sources:
    reviews: Path
    places: Path | None = None
    friends: Path | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # "text", "places.name" or "friends.user" to a header
    day_first: bool | None = None

    def sheet(self, kind: str) -> Sheet:
        named = {key if "." in key else f"reviews.{key}": header for key, header in self.columns.items()}
        known = [f"{each}.{name}" for each in ("reviews", "places", "friends") for name in VOCABULARY[each]]
        if unknown := [key for key in named if key not in known]:
            raise WhybotError(
                f"--column knows no field '{unknown[0]}'. The fields are: {', '.join(known)}.".replace("reviews.", "")
            )
        chosen = {key.partition(".")[2]: header for key, header in named.items() if key.startswith(kind)}
        return Sheet.read(getattr(self, kind), kind, chosen)


@dataclass(slots=True)
class Account:
    columns: dict[str, Mapping[str, str]] = field(default_factory=dict)  # kind of file to field to header
    dropped: dict[str, int] = field(default_factory=dict)  # what was left out, to how many
    off: list[str] = field(default_factory=list)

    def drop(self, what: str, rows: pd.Series) -> pd.Series:
        """Count the rows of a mask as dropped, and return the mask of the others."""
        if rows.any():
            self.dropped[what] = int(rows.sum())
        return ~rows.astype(bool)


@dataclass(frozen=True, slots=True)
class Dataset:
    """Tables as in Corpus."""

    places: pd.DataFrame
    users: pd.DataFrame
    reviews: pd.DataFrame
    texts: list[str]
    criteria: pd.DataFrame
    friends: pd.DataFrame
    account: Account


def read(sources: Sources, domain: Domain) -> Dataset:
    account = Account()
    sheet = sources.sheet("reviews")
    sheet.require("place")
    sheet.require("text", "stars")
    criteria = _criteria(sheet, domain)
    account.columns["reviews"] = {**sheet.columns, **{f"{aspect} rating": head for aspect, head in criteria.items()}}
    rows = _review_rows(sheet, sources.day_first, account)
    places, rows["place"] = _places(sources, sheet, rows["place"], criteria, account)

    places = places[account.drop("closed places", places["closed"])]
    places = places[account.drop("places of other trades", other_trades(places, domain))]
    rows = rows[account.drop("reviews of those places", ~rows["place"].isin(places["id"]))]
    if rows.empty:
        raise WhybotError(
            f"No review in {sources.reviews} is left to build from. Each needs a text or a rating, and a place "
            "that is open and fits --domain."
        )
    places = places.drop(columns="closed").reset_index(drop=True)
    users = rows.loc[rows["user"] != "", ["user", "user_name"]].groupby("user", sort=False).max().reset_index()
    users = pd.DataFrame(
        {"id": users["user"], "name": users["user_name"].where(users["user_name"] != "", users["user"])}
    )
    users, friends = _friends(sources, users, account)
    reviews = pd.DataFrame(
        {
            "id": rows["id"],
            "place": pd.Index(places["id"]).get_indexer(rows["place"]).astype(np.int32),
            "user": pd.Index(users["id"]).get_indexer(rows["user"]).astype(np.int32),
            "stars": rows["stars"].astype(np.float32),
            "date": rows["date"],
        }
    ).reset_index(drop=True)
    rated = pd.DataFrame({name: values.stars(sheet.table[head]) for name, head in criteria.items()}, sheet.table.index)
    account.off = _switched_off(places, reviews, friends, has_text=bool(rows["text"].any()))
    return Dataset(
        places, users, reviews, rows["text"].tolist(), rated.loc[rows.index].reset_index(drop=True), friends, account
    )


def _criteria(sheet: Sheet, domain: Domain) -> dict[str, str]:
    """Aspect to the header of its ratings, for columns such as `cleanliness` or `service rating`."""
    aspects = {plain(term): name for name, aspect in domain.aspects.items() for term in (*aspect.terms, name)}
    found: dict[str, str] = {}
    for header in sheet.table.columns.difference(list(sheet.columns.values()), sort=False):
        aspect = aspects.get(plain(header).removesuffix("rating").removesuffix("score"))
        if aspect and plain(header) not in map(plain, VOCABULARY["places"]["price"]):
            written = sheet.table[header].map(values.text)
            if written[written != ""].str.fullmatch(r"-?\d\d?([.,]\d+)?(/\d+)?").mean() > 0.9:
                found.setdefault(aspect, header)
    return found


def _review_rows(sheet: Sheet, day_first: bool | None, account: Account) -> pd.DataFrame:
    rows = pd.DataFrame({name: sheet[name].map(values.line) for name in ("id", "place", "user", "user_name")})
    rows["text"] = sheet["text"].map(values.text)
    rows["stars"] = values.stars(sheet["stars"])
    rows["date"] = values.dates(sheet["date"], day_first)
    for name, what in (("stars", "ratings"), ("date", "dates")):
        account.drop(f"unreadable {what} (their reviews are kept)", rows[name].isna() & (sheet[name] != ""))
    rows = rows[account.drop("rows with no place", rows["place"] == "")]
    rows = rows[account.drop("rows with neither text nor rating", (rows["text"] == "") & rows["stars"].isna())]
    # Two unnamed people may well both write "Good", so without a reviewer only a long text makes a duplicate.
    telling = (rows["user"] != "") | (rows["text"].str.len() > 40)
    repeated = rows.duplicated(["place", "user", "text", "stars"]) & telling
    repeated &= (rows["text"] != "") | rows.duplicated(["place", "user", "stars", "date"])
    rows = rows[account.drop("duplicate reviews", repeated)]
    return rows.assign(id=rows["id"].where(rows["id"] != "", (rows.index + 1).astype(str)))


def _places(
    sources: Sources, reviews: Sheet, mentioned: pd.Series, criteria: Mapping[str, str], account: Account
) -> tuple[pd.DataFrame, pd.Series]:
    """All places, from their own file or from further columns of the reviews, and each review's place id."""
    spare = reviews.table.columns.difference([*reviews.columns.values(), *criteria.values()], sort=False)
    # Beside a review, a bare name or title is as likely the reviewer's or the review's.
    columns = recognise((head for head in spare if plain(head) not in ("name", "title", "link", "url")), "places", {})
    if plain(reviews.columns["place"]) in map(plain, VOCABULARY["places"]["name"]):
        spelling = mentioned.groupby(mentioned.str.casefold()).transform(lambda same: same.value_counts().index[0])
        mentioned = spelling.astype(object)
    first = mentioned.drop_duplicates()
    places = place_table(Sheet(reviews.path, reviews.table.loc[first.index], columns), first)
    account.columns["reviews"] = {**account.columns["reviews"], **{f"place's {k}": v for k, v in columns.items()}}
    if sources.places:
        sheet = sources.sheet("places")
        sheet.require("name", "id", prefix="places.")
        account.columns["places"] = sheet.columns
        listed = place_table(sheet, sheet["id" if "id" in sheet.columns else "name"].map(values.line))
        listed = listed[(listed["id"] != "") & ~listed.astype(str).duplicated()]
        if len(twice := listed["id"][listed["id"].duplicated()]):
            raise WhybotError(
                f"{sheet.path} has different rows for the one place '{twice.iloc[0]}'. If they are branches, give "
                "both files a place_id column; otherwise keep one row."
            )
        mentioned = resolve(mentioned, listed, sheet)
        if "name" in sheet.columns:  # a nameless row that no review refers to is a total or a footnote
            nameless = (sheet["name"].map(values.line) == "")[listed.index] & ~listed["id"].isin(mentioned)
            listed = listed[account.drop("places with neither name nor review", nameless)]
        if len(mentioned) and not mentioned.isin(listed["id"]).any():
            raise WhybotError(
                f"No place in {sources.reviews} (such as '{mentioned.iloc[0]}') is in {sheet.path}. Name the columns "
                "that join them with --column place=HEADER and --column places.id=HEADER."
            )
        unlisted = places[places["id"].isin(mentioned) & ~places["id"].isin(listed["id"])]
        account.drop("places missing from the places file (kept, without details)", unlisted["id"].notna())
        places = pd.concat([listed, unlisted], ignore_index=True) if len(unlisted) else listed
    return places, mentioned


def _friends(sources: Sources, users: pd.DataFrame, account: Account) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The links in both directions, and the users with those added who have friends here but no review."""
    links = pd.DataFrame({"user": [], "friend": []}, dtype=object)
    if sources.friends:
        sheet = sources.sheet("friends")
        sheet.require("user", prefix="friends.")
        sheet.require("friend", prefix="friends.")
        account.columns["friends"] = sheet.columns
        known = set(users["id"])
        friends = sheet["friend"].map(
            lambda cell: [name] if (name := values.line(cell)) in known else values.names(cell)
        )
        links = pd.DataFrame({"user": sheet["user"].map(values.line), "friend": friends}).explode("friend").dropna()
        links = links[(links["user"] != "") & (links["user"] != links["friend"])]
        links = links[account.drop("friend links between people with no review", ~links.isin(known).any(axis=1))]
        links = pd.concat([links, links.rename(columns={"user": "friend", "friend": "user"})]).drop_duplicates()
        silent = links["user"][~links["user"].isin(known)].drop_duplicates()
        users = pd.concat([users, pd.DataFrame({"id": silent, "name": silent})], ignore_index=True)
    rows = {side: pd.Index(users["id"]).get_indexer(links[side]).astype(np.int32) for side in ("user", "friend")}
    return users, pd.DataFrame(rows)


def _switched_off(places: pd.DataFrame, reviews: pd.DataFrame, friends: pd.DataFrame, has_text: bool) -> list[str]:
    features = {
        "quotes, aspects and tips (no text)": has_text,
        "star ratings (no stars)": reviews["stars"].notna().any(),
        "reviewers' histories (no user)": (reviews["user"] != NOBODY).any(),
        "dates on quotes (no date)": reviews["date"].notna().any(),
        "friends (no friends file)": len(friends),
        "filtering by category (no categories)": places["categories"].map(len).any(),
        "filtering by price (no price)": places["price"].notna().any(),
        "filtering by area (no area or city)": places["area"].any() or places["city"].any(),
    }
    return [feature for feature, on in features.items() if not on]
