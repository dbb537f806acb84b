"""Dishes and drinks, with the things that can be said of each."""

from dataclasses import dataclass

from training.demo.sources import read


@dataclass(frozen=True, slots=True)
class Dish:
    name: str
    family: str
    drink: bool
    vegetarian: bool
    plural: bool
    praise: tuple[str, ...]
    faults: tuple[str, ...]


def load_dishes() -> dict[str, Dish]:
    source = read("dishes")
    dishes = {}
    for family, entry in source["families"].items():
        for diet in ("meat", "vegetarian"):
            for name, (praise, fault) in entry.get(diet, {}).items():
                dishes[name] = Dish(
                    name=name,
                    family=family,
                    drink=entry.get("drink", False),
                    vegetarian=diet == "vegetarian",
                    plural=name.endswith("s") and name not in source["singular"],
                    praise=(praise, praise, *entry["praise"]),
                    faults=(fault, fault, *entry["faults"]),
                )
    return dishes
