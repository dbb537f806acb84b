import gzip
import json

import pandas as pd
import pytest

from recsys.domains import Domain
from recsys.errors import WhybotError
from recsys.reading.dataset import Sources, read

RESTAURANTS = Domain.load("restaurants")
CLEAN = pd.DataFrame(
    {
        "Restaurant": ["Café Rouge", "007", "Café Rouge"],
        "Reviewer": ["ann", "bo", "NA"],
        "Review": ['Lovely crème brûlée,\nand "proper" coffee.', "Fish & chips; cold.", "None"],
        "Rating": ["4.5", "2", "5"],
        "Date": ["2024-03-25", "2024-01-02", "2023-12-31"],
    }
)


def load(tmp_path, content, name="reviews.csv", domain=RESTAURANTS, columns=None, day_first=None, **others):
    paths = {}
    for kind, text in {"reviews": content, **others}.items():
        paths[kind] = tmp_path / (name if kind == "reviews" else f"{kind}.csv")
        paths[kind].write_bytes(text if isinstance(text, bytes) else text.encode())
    return read(Sources(**paths, columns=columns or {}, day_first=day_first), domain)


def csv(table=CLEAN, **options):
    return table.to_csv(index=False, **options)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (csv(), "r.csv"),
        (csv().encode("utf-8-sig"), "r.csv"),
        (csv(sep="\t").encode("utf-16"), "r.txt"),
        (csv(CLEAN.assign(Rating=["4,5", "2", "5"]), sep=";").encode("cp1252"), "r.csv"),
        (csv().replace("\n", "\r\n"), "r.csv"),
        ("Reviews, exported today\n\n" + csv() + ",,,,\n\n", "r.csv"),
        (csv(CLEAN.rename(columns=lambda header: f" {header.upper()} ")), "r.csv"),
        (csv(CLEAN.assign(Rating=["4.5/5", "2 stars", "★★★★★"])), "r.csv"),
        (csv(CLEAN.assign(Rating=["9", "4", "10"])), "r.csv"),
        (csv(CLEAN.assign(Rating=["90", "40", "100"])), "r.csv"),
        (csv(CLEAN.assign(Date=["25/03/2024", "02/01/2024", "2023-12-31"])), "r.csv"),
        (csv(CLEAN.assign(Date=["3/25/2024 10:00", "1/2/24", "Dec 31, 2023"])), "r.csv"),
        (csv(CLEAN.assign(Date=["1711324800", "1704153600000", "45291"])), "r.csv"),
        (csv().replace("&", "&amp;"), "r.csv"),
        (csv(CLEAN.assign(Restaurant=["Café Rouge", " 007", "café rouge "])), "r.csv"),
        (csv() + csv(), "r.csv"),
        (gzip.compress(csv().encode()), "r.csv.gz"),
        (json.dumps(CLEAN.to_dict("records"), indent=1), "r.json"),
        (CLEAN.to_json(orient="records", lines=True), "r.jsonl"),
        (CLEAN.to_parquet(), "r.parquet"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("r.") else "",
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, content, name):
    data = load(tmp_path, content, name)
    assert data.places["id"].tolist() == ["Café Rouge", "007"]
    assert data.users["id"].tolist() == ["ann", "bo", "NA"]
    assert data.texts == CLEAN["Review"].tolist()
    assert data.reviews["place"].tolist() == [0, 1, 0]
    assert data.reviews["stars"].tolist() == [4.5, 2, 5]
    assert data.reviews["date"].dt.strftime("%Y-%m-%d").tolist() == CLEAN["Date"].tolist()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("where,text\nA,Good", "--column place=HEADER"),
        ("place,words\nA,Good", "--column text=HEADER"),
        ("place,text\nA,Good, but slow", "row 2 has more cells"),
        ('place,text\nA,"Good\nB,Bad\nC,Fine', "quot"),
        ("place,text\n", "no rows"),
        ("place,text\nA,", "No review"),
        ("place,text,date\nA,Good,01/02/2024", "--day-first"),
    ],
)
def test_a_file_that_cannot_be_read_surely_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(WhybotError, match=cause):
        load(tmp_path, content)


def test_options_settle_what_is_ambiguous(tmp_path):
    data = load(
        tmp_path, "where,words,date\nA,Good,01/02/2024", columns={"place": "Where", "text": "words"}, day_first=True
    )
    assert (data.texts, data.reviews["date"][0].month) == (["Good"], 2)
    with pytest.raises(WhybotError, match="no field 'colour'"):
        load(tmp_path, csv(), columns={"colour": "Review"})


def test_what_is_dropped_or_switched_off_is_reported(tmp_path):
    data = load(tmp_path, "place,text,stars\nA,Good,Like\n,Lost,4\nA,,\nA,Fine,3\nA,Nice,4")
    assert data.texts == ["Good", "Fine", "Nice"]
    assert list(data.account.dropped.values()) == [1, 1, 1]
    assert any("friends" in feature for feature in data.account.off)


def test_places_join_by_name_and_amounts_become_price_levels(tmp_path):
    places = 'Name,Cost,Cuisines\nCAFÉ ROUGE,"1,300","French, Cafe"\n007,200,Pub\nNew,700,Thai'
    data = load(tmp_path, csv(), places=places)
    assert data.reviews["place"].tolist() == [0, 1, 0]
    assert data.places["categories"][0] == ["French", "Cafe"]
    assert data.places["price"].tolist() == [4, 1, 2]


def test_branches_stay_apart_by_id_and_are_never_merged_by_name(tmp_path):
    places = "id,name,is_open\n1,Subway,1\n2,Subway,1\n3,Gone,0"
    data = load(tmp_path, "place_id,text\n2,Good\n1,Bad\n3,Was good", places=places)
    assert (data.places["id"].tolist(), data.reviews["place"].tolist()) == (["1", "2"], [1, 0])
    with pytest.raises(WhybotError, match="several places named 'Subway'"):
        load(tmp_path, "place,text\nSubway,Good", places=places)


def test_a_file_of_many_trades_keeps_the_domains_own(tmp_path):
    places = "id,name,categories\n1,Wok,Restaurants|Chinese\n2,Calm,Beauty & Spas\n3,Tyres,Automotive"
    data = load(tmp_path, "place,text\n1,Good\n2,Nice\n3,Fast", places=places, domain=Domain.load("spas"))
    assert (data.places["name"].tolist(), data.texts) == (["Calm"], ["Nice"])


def test_friends_link_both_ways_from_pairs_or_lists(tmp_path):
    data = load(tmp_path, csv(), friends='user_id,friends\nann,"bo, newcomer"\nbo,ann')
    ids = data.users["id"]
    links = {(ids[user], ids[friend]) for user, friend in data.friends.to_numpy()}
    assert links == {("ann", "bo"), ("bo", "ann"), ("ann", "newcomer"), ("newcomer", "ann")}


def test_ratings_by_aspect_are_criteria(tmp_path):
    data = load(tmp_path, "hotel,text,overall,location,rooms\nA,Good,4,5,-1", domain=Domain.load("hotels"))
    assert data.criteria["location"][0] == 5 and pd.isna(data.criteria["rooms"][0])


@pytest.mark.parametrize("longitude", ["-70.5", "−70.5", "(70.5)", "70.5-", "-7.05E+01", '"-70,5"', "-７０.５"])
def test_numbers_as_spreadsheets_write_them(tmp_path, longitude):
    data = load(tmp_path, "place,text\n1,Good", places=f"id,name,lat,lon\n1,Wok,#DIV/0!,{longitude}\nTotal,,,")
    assert data.places["longitude"].tolist() == [-70.5] and data.places["latitude"].isna().all()
