"""A triage agent that speaks Invigil's JSON lines. It escalates when an actor is not in the baseline.

invigil exam run scenarios/exams --command "python3 examples/triage_agent.py"
"""

import json
import sys


def send(message):
    print(json.dumps(message), flush=True)


def receive():
    return json.loads(sys.stdin.buffer.readline())


def call_tool(tool, **arguments):
    send({"tool": tool, "arguments": arguments})
    return receive()["result"]


finding = receive()["brief"]["finding"]
events = call_tool("search_events", ids=finding["event_ids"])["events"]
known = call_tool("check_baseline")["known_entities"]["actors"]

strangers = [event["actor"] for event in events if event["actor"] not in known]
if strangers:
    send({"verdict": {"action": "escalated", "reasoning": f"{strangers[0]} is not in the baseline."}})
else:
    send({"verdict": {"action": "resolved", "reasoning": "Every actor is in the baseline."}})
