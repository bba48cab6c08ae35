"""Tells a slip in a YAML file from a key of the format that the kit has no use for."""

from collections.abc import Iterator, Mapping
from typing import Any

NEEDLESS_KEYS = {
    *("uuid", "version", "author", "credits", "source", "source_url", "license", "rights_owner", "keywords"),
    *("embargo_until", "languages", "allow_file_writing"),
    *("limits.time_safety_margin", "limits.code", "limits.compilation_time", "limits.compilation_memory"),
    *("limits.validation_memory", "limits.validation_output", "limits.validation_passes"),
    *("grading.show_test_data_groups", "scoring.show_test_data_groups"),
    *("static_validation_score", "static_validator_args", "input_visualizer_args", "output_visualizer_args"),
    *("full_feedback", "hint", "description"),
}
TABLES = ("limits", "grading", "scoring")


def unknown_keys(written: Mapping[str, Any], read: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in written.items():
        if key in TABLES and isinstance(read.get(key), dict):
            yield from unknown_keys(value, read[key], f"{prefix}{key}.")
        elif key not in read and value is not None and f"{prefix}{key}" not in NEEDLESS_KEYS:
            yield f"{prefix}{key}"
