from datetime import date
from decimal import Decimal

from spend.ledger import Expense
from spend.report import totals


def test_sums_by_category():
    lunch = Expense(date(2026, 3, 2), "food", Decimal("8.50"))
    assert totals([lunch, lunch]) == {"food": Decimal("17.00")}
