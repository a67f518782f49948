from . import ledger, report
from .filters import Filter


def run_report(args):
    wanted = Filter(minimum=args.min)
    expenses = [expense for expense in ledger.load(args.file) if wanted.accepts(expense)]
    print(report.render(report.totals(expenses)))
    return 0


def run_categories(args):
    for category in sorted({expense.category for expense in ledger.load(args.file)}):
        print(category)
    return 0
