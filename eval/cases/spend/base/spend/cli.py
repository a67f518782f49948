import argparse
from decimal import Decimal

from . import commands


def build_parser():
    parser = argparse.ArgumentParser(prog="spend")
    subcommands = parser.add_subparsers(required=True)

    report = subcommands.add_parser("report", help="sum expenses by category")
    report.add_argument("file")
    report.add_argument("--min", type=Decimal, help="leave out smaller expenses")
    report.set_defaults(run=commands.run_report)

    categories = subcommands.add_parser("categories", help="list the categories in use")
    categories.add_argument("file")
    categories.set_defaults(run=commands.run_categories)
    return parser


def main(argv):
    args = build_parser().parse_args(argv)
    return args.run(args)
