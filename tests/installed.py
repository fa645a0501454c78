"""usage: python -m tests.installed PATH/TO/tablekeep

Has an installed copy play a bundled campaign from an empty folder, against the test endpoint.
"""

import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.support.endpoint import Endpoint

if __name__ == "__main__":
    with Endpoint() as endpoint, TemporaryDirectory() as folder:
        settings = {
            "PATH": os.defpath,
            "OPENAI_BASE_URL": f"{endpoint.url}/v1",
            "TABLEKEEP_MODEL": "test-model",
            "TABLEKEEP_EMBEDDINGS": "off",
            "TABLEKEEP_HOME": folder,
        }
        command = [sys.argv[1], "play", "--pace", "0", "--jsonl"]
        printed = subprocess.check_output(command, cwd=folder, env=settings, timeout=120)
        endpoint.shutdown()
    events = [json.loads(line) for line in printed.splitlines()]
    assert events[-1]["kind"] == "ending", events[-1]
    print(f"The installed wheel played {events[-1]['round']} rounds to an ending.")
