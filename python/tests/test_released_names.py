from pathlib import Path

import public_names
from public_names import REQUIRED

RELEASES = Path(__file__).resolve().parents[2] / "verification" / "releases"


def test_every_released_name_and_keyword_is_still_there() -> None:
    now = public_names.facts()
    records = sorted(RELEASES.glob("*/python-names.txt"))
    assert records
    for record in records:
        released = set(record.read_text().splitlines())
        assert "cellcolony.Settings: keyword slots" in released
        assert sorted(fact for fact in released - now if not fact.endswith(REQUIRED)) == []
        newly_required = [fact for fact in now - released if fact.endswith(REQUIRED)]
        assert [fact for fact in newly_required if fact.split(":")[0] in released] == []
