import json


class AuditLog:
    """JSON lines that are shipped to the support team's log viewer."""

    def __init__(self):
        self.lines = []

    def record(self, event, **fields):
        self.lines.append(json.dumps({"event": event, **fields}, sort_keys=True))
