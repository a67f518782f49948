from dataclasses import dataclass
from decimal import Decimal


@dataclass
class Filter:
    minimum: Decimal | None = None

    def accepts(self, expense):
        if self.minimum is not None and expense.amount < self.minimum:
            return False
        return True
