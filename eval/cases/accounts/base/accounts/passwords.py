import hashlib
import hmac

ROUNDS = 20_000


def digest(password, salt):
    return hashlib.pbkdf2_hmac("sha256", password.encode(), salt, ROUNDS)


def matches(user, password):
    return hmac.compare_digest(user.digest, digest(password, user.salt))
