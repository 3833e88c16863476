"""The public Python API, which `gaussct` exports. Every other module may change."""

from gaussct.engine.audit import audit
from gaussct.engine.progress import Progress
from gaussct.errors import GaussctError
from gaussct.render.formats import write_benchmarks, write_report
from gaussct.report.baseline import accept, compare
from gaussct.report.merge import merge
from gaussct.report.model import Benchmarks, Finding, Report, Result
from gaussct.report.store import read_benchmarks, read_report
from gaussct.report.verdict import exit_code
from gaussct.speed.run import bench

__all__ = [
    "Benchmarks", "Finding", "GaussctError", "Progress", "Report", "Result", "accept", "audit", "bench",
    "compare", "exit_code", "merge", "read_benchmarks", "read_report", "write_benchmarks", "write_report",
]
