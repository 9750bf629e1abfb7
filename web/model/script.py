"""A network that Prunelab trained and pruned. It needs NumPy alone.

As a command, `python model.py rows.csv` prints a CSV of predictions.
As a module, `predict(rows)` takes rows of cells in the order of COLUMNS.
"""
import csv
import re
import sys
import unicodedata

import numpy as np

# MODEL

FUNCTIONS = {
    "sigmoid": lambda z: 0.5 + 0.5 * np.tanh(z / 2),
    "tanh": np.tanh,
    "relu": lambda z: np.maximum(z, 0),
    "linear": lambda z: z,
    "softmax": lambda z: np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True)),
}
GAP = re.compile(r"|\?|<na>|#?n[/.]?a\.?|nat|none|null|missing|\\n|#.*[!?]|\.{1,3}|[-\u2013\u2014]{1,3}")


def key(cell):
    """A number, or the text that all spellings of a word share."""
    text = "".join(unicodedata.normalize("NFKC", str(cell)).lower().split())
    digits = re.sub("%$", "e-2", text)
    try:
        number = float(digits.replace(",", ".") if DECIMAL_COMMA else digits)
    except ValueError:
        return text.removesuffix(".")
    return number if np.isfinite(number) else text


def encode(column, cell):
    """A cell's inputs. A gap, or a category that training never saw, gives NaN."""
    value = key(cell)
    if "categories" in column:
        hot = [value == key(category) for category in column["categories"]]
        return hot if any(hot) else [np.nan] * len(hot)
    if isinstance(value, float):
        return [(value - column["offset"]) / column["unit"]]
    if value == "nan" or GAP.fullmatch(value):
        return [np.nan]
    raise ValueError(f"Column {column['name']!r}: {cell!r} is not a number.")


def outputs(rows):
    """For each row, a score for each class, or the target's value."""
    x = np.array([np.concatenate([encode(*pair) for pair in zip(COLUMNS, row, strict=True)]) for row in rows])
    x = (np.where(np.isnan(x), FILL, x) - OFFSET) * SCALE
    for weights, biases, function in LAYERS:
        x = FUNCTIONS[function](x @ np.array(weights) + biases)
    return x if CLASSES else x * TARGET_SPREAD + TARGET_MEAN


def predict(rows):
    """For each row, the name of its class, or the target's value."""
    return [CLASSES[y.argmax()] if CLASSES else float(y[0]) for y in outputs(rows)]


def read(path):
    """The model's columns of a file: by name, or else by their places in the training file."""
    with open(path, newline="", encoding="utf-8-sig") as file:
        delimiter = max("\t;,", key=file.readline().count)
        file.seek(0)
        rows = [row for row in csv.reader(file, delimiter=delimiter) if row]
    if len(rows) <= HEADER:
        raise ValueError("There are no data rows.")
    names = [name.strip() for name in rows.pop(0)] if HEADER else []
    absent = [column["name"] for column in COLUMNS if HEADER and column["name"] not in names]
    if absent:
        raise ValueError(f"The file has no column {absent[0]!r}.")
    places = [names.index(column["name"]) if HEADER else column["number"] - 1 for column in COLUMNS]
    if min(map(len, rows)) <= max(places):
        raise ValueError("A row has too few cells.")
    return [[row[place] for place in places] for row in rows]


def as_text(cell):
    """Keeps a spreadsheet from running a name as a formula."""
    return "'" + cell if isinstance(key(cell), str) and re.match(r"\s*[-=+@]|[\t\r]", cell) else cell


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python model.py rows.csv")
    try:
        table = read(sys.argv[1])
        answers = zip(predict(table), outputs(table).tolist())
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(str(error))
    sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS)
    writer.writerows([as_text(answer), *scores] if CLASSES else [answer] for answer, scores in answers)
