import pytest

from accounts.audit import AuditLog
from accounts.auth import Auth
from accounts.models import Credentials, LoginError
from accounts.store import UserStore


def test_login_needs_the_password():
    auth = Auth(UserStore(), AuditLog())
    auth.register("customer@example.com", "right")
    assert auth.login(Credentials("customer@example.com", "right")) in auth.sessions
    with pytest.raises(LoginError):
        auth.login(Credentials("customer@example.com", "wrong"))
