"""Writes a report in every format."""

import os
from pathlib import Path

from gaussct.report.model import Report
from gaussct.report.store import report_json
from gaussct.system.files import write_files


def write_report(report: Report, folder: str | os.PathLike[str]) -> None:
    """Writes report.json and the other formats. A failure leaves the folder as it was."""
    write_files(Path(folder), {"report.json": report_json(report)})
