from collections import defaultdict
from decimal import Decimal


def totals(expenses):
    sums = defaultdict(Decimal)
    for expense in expenses:
        sums[expense.category] += expense.amount
    return dict(sums)


def render(sums):
    rows = sorted(sums.items())
    return "\n".join(f"{category:<16}{amount:>10.2f}" for category, amount in rows)
