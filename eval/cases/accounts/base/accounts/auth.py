import secrets
import time

from . import passwords
from .models import LoginError, User


class Auth:
    def __init__(self, users, audit, clock=time.time):
        self._users = users
        self._audit = audit
        self._clock = clock
        self.sessions = {}

    def register(self, email, password):
        salt = secrets.token_bytes(16)
        self._users.add(User(email, salt, passwords.digest(password, salt)))
        self._audit.record("registered", email=email)

    def login(self, credentials):
        user = self._users.find(credentials.email)
        if user is None:
            raise LoginError("no such user")
        if not passwords.matches(user, credentials.password):
            raise LoginError("wrong password")
        token = secrets.token_urlsafe()
        self.sessions[token] = (user.email, self._clock())
        self._audit.record("login", email=user.email, address=credentials.address)
        return token
