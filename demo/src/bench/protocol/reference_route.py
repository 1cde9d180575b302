"""Routes a JSONL file inside one Python process with the reference's own functions, and prints the seconds taken.

Usage: reference_route.py CHECKOUT MESSAGES POLICY OUT
"""

import json
import sys
import time
from pathlib import Path

checkout, messages, policy_file, out = map(Path, sys.argv[1:])
sys.dont_write_bytecode = True
sys.path.insert(0, str(checkout / "reference-impl"))
import monitor

policy = monitor.load_json(policy_file)
files = [out / name for name in ("receipts.jsonl", "audit-events.jsonl", "decision-traces.jsonl")]

started = time.perf_counter()
for line in messages.open(encoding="utf-8"):
    for file, record in zip(files, monitor.route_with_trace(json.loads(line), policy)):
        monitor.append_jsonl(file, record)
print(time.perf_counter() - started)
