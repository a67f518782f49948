def _key(email):
    return email.strip().casefold()


class UserStore:
    def __init__(self):
        self._users = {}

    def add(self, user):
        if _key(user.email) in self._users:
            raise ValueError("that address is already registered")
        self._users[_key(user.email)] = user

    def find(self, email):
        return self._users.get(_key(email))
