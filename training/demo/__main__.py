"""`python -m training.demo` rewrites the CSV files in data/demo."""

from training.demo.tables import DEMO_FOLDER, SEED, write_town

if __name__ == "__main__":
    write_town(DEMO_FOLDER, SEED)
