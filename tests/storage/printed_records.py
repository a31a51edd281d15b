"""`records --json`, as far as the sample stores' releases printed it."""

import json

from cubegame.cli import main

ADDED_SINCE = {"par", "stars", "medal"}


def printed_records(capsys):
    main(["records", "--json"])
    records = json.loads(capsys.readouterr().out)
    for row in (*records["boards"], *records["daily"].values()):
        for name in ADDED_SINCE & row.keys():
            del row[name]
    return records
