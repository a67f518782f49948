from dataclasses import dataclass


@dataclass(frozen=True)
class Credentials:
    email: str
    password: str
    address: str = ""


@dataclass
class User:
    email: str
    salt: bytes
    digest: bytes


class LoginError(Exception):
    pass
