"""The GitHub Action and the workflow that fans shards out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gaussct import write_report
from reports import report, row
from support import ROOT, needs


@needs("actionlint")
def test_actionlint_accepts_the_workflow_and_refuses_an_input_that_the_action_lacks():
    workflow = ROOT / ".github" / "workflows" / "matrix.yml"
    assert subprocess.run(["actionlint", workflow], cwd=ROOT).returncode == 0
    misspelt = workflow.read_text().replace("  paths: shards", "  pathz: shards")
    command = ["actionlint", "-stdin-filename", workflow, "-"]
    done = subprocess.run(command, cwd=ROOT, input=misspelt, capture_output=True, text=True)
    assert done.returncode == 1 and "pathz" in done.stdout


@pytest.mark.parametrize(("fail", "code"), [("true", 1), ("false", 0)])
def test_the_step_passes_inputs_as_words_and_reports_the_exit_code(tmp_path, fail, code):
    odd = "-a b $(touch hit)"
    write_report(report(row(verdict="fail")), tmp_path / odd)
    inputs = {"COMMAND": "merge", "PATHS": f"{odd}\n", "OUT": "out put", "FAIL": fail}
    env = {
        **os.environ,
        **dict.fromkeys(("OPTIONS", "BASELINE", "SHARD"), ""),
        **inputs,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_OUTPUT": "outputs",
        "GITHUB_STEP_SUMMARY": "summary",
    }
    done = subprocess.run(["bash", ROOT / "scripts" / "action.sh"], cwd=tmp_path, env=env)
    assert (done.returncode, (tmp_path / "outputs").read_text()) == (code, "exit-code=1\n")
    assert (tmp_path / "summary").exists() == (fail == "true")
    assert not (tmp_path / "hit").exists()
