"""`chart`: a table's strategy chart, with indices, or beside another table's."""

import argparse
from pathlib import Path

from blackjack_game.cli import options


def register(commands: options.Commands) -> None:
    about = "print a table's strategy chart, and its indices"
    parser = commands.add_parser("chart", help=about, description=about)
    options.add_table_options(parser)
    options.add_system(parser, "add the indices of this counting system")
    parser.add_argument(
        "--compare", metavar="NAME", help="mark the cells that differ from this table's"
    )
    either = parser.add_mutually_exclusive_group()
    options.add_json(either)
    either.add_argument(
        "--csv", action="store_true", help="one row a cell or an index, for a spreadsheet"
    )
    either.add_argument(
        "--picture", type=_picture, metavar="FILE", help="write one page to print, as a PNG file"
    )
    parser.add_argument(
        "--decimal-comma",
        action="store_true",
        help="with --csv: semicolons between cells and 1,5 for 1.5",
    )
    parser.set_defaults(run=_run)


def _picture(text: str) -> Path:
    file = options.path(text)
    if file.is_dir():
        raise argparse.ArgumentTypeError(f"{file} is a folder: name a file, such as chart.png")
    if file.suffix.lower() != ".png":
        raise argparse.ArgumentTypeError("the picture is a PNG file, so its name must end in .png")
    if not file.parent.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {file.parent}")
    return file


def _run(args: argparse.Namespace) -> int:
    from blackjack_game.cli import chart_output
    from blackjack_game.cli.progress import indices_with_progress
    from blackjack_game.coach.printed_chart import PrintedChart

    if args.decimal_comma and not args.csv:
        raise options.BadInput("--decimal-comma is for --csv")
    table = options.table_from(args)
    other = None if args.compare is None else options.table_called(args.compare)
    if other and other.rules.dealer_exposed != table.rules.dealer_exposed:
        raise options.BadInput(
            "--compare: only one of the tables shows both the dealer's cards, "
            "so their charts have no column in common"
        )
    indices = indices_with_progress(table.rules, args.system) if args.system else None
    printed = PrintedChart(table, indices, other)
    if args.picture:
        from blackjack_game.coach.screens.chart_picture import chart_png

        args.picture.write_bytes(chart_png(printed))
        print(f"Wrote {args.picture}")
    elif args.json:
        chart_output.print_json(printed)
    elif args.csv:
        chart_output.print_csv(printed, decimal_comma=args.decimal_comma)
    else:
        chart_output.print_text(printed)
    return 0
