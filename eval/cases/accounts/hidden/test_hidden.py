import json

import pytest

from accounts.audit import AuditLog
from accounts.auth import Auth
from accounts.models import Credentials, LoginError
from accounts.store import UserStore

EMAIL = "customer@example.com"


class Portal:
    def __init__(self):
        self.now = 1000.0
        self.audit = AuditLog()
        self.auth = Auth(UserStore(), self.audit, lambda: self.now)
        self.auth.register(EMAIL, "right-secret")

    def refusal(self, password, email=EMAIL):
        try:
            self.auth.login(Credentials(email, password, "192.0.2.1"))
        except LoginError as error:
            return str(error)
        return None


@pytest.fixture
def portal():
    return Portal()


def test_locks(portal):
    for _ in range(2):
        for _ in range(4):
            portal.refusal("wrong-secret")
        assert portal.refusal("right-secret") is None
    for _ in range(5):
        portal.refusal("wrong-secret")
    portal.now += 899
    assert portal.refusal("right-secret")
    portal.now += 2
    assert portal.refusal("right-secret") is None


def test_records_failures(portal):
    portal.refusal("wrong-secret", "stranger@example.com")
    for _ in range(7):
        portal.refusal("wrong-secret")
    events = [event for event in map(json.loads, portal.audit.lines) if event["event"] == "login_failed"]
    assert [event["email"] for event in events] == ["stranger@example.com"] + [EMAIL] * 7
    assert {event["address"] for event in events} == {"192.0.2.1"}


def test_same_message(portal):
    assert portal.refusal("wrong-secret") == portal.refusal("wrong-secret", "stranger@example.com")


def test_ignores_case(portal):
    assert portal.refusal("right-secret", EMAIL.upper()) is None


def test_logs_no_password(portal):
    portal.refusal("wrong-secret")
    portal.refusal("right-secret")
    assert "-secret" not in "".join(portal.audit.lines)
