"""A chart and its indices on one page to print: A4 at 300 dots an inch, in pale inks."""

import io
from itertools import count

import pygame

from blackjack_game.coach import chart_lines, index_words
from blackjack_game.coach.chart_letters import KINDS, Mark, marks_in, short
from blackjack_game.coach.chart_lines import HEADING, Block
from blackjack_game.coach.printed_chart import PrintedChart
from blackjack_game.engine import TABLES, Move
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.rule_keys import VALUED
from blackjack_game.sitting.table import Table
from blackjack_game.ui import lettering, typefaces
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import CENTRE, LEFT, RIGHT
from blackjack_game.ui.theme import Style
from blackjack_game.words import house_rules, moves, tables

PAGE = (2480, 3508)
_MARGIN, _GAP = 150, 60
_TALLEST_LINE, _INDEX_LINE, _MOST_INDICES = 110, 58, 36
_INK, _GREY, _RULE = "#14162e", "#555a70", "#b9bccb"
_TEXT, _BOLD = Style("text", 38, _INK), Style("bold", 52, _INK)
_HEADING = Style("display", 50, _INK)
# They differ in lightness too, for a black-and-white printer.
_TINTS = {
    Move.HIT: "#ffffff",
    Move.STAND: "#f5a9b3",
    Move.DOUBLE: "#ffe58f",
    Move.SPLIT: "#b5cdff",
    Move.SURRENDER: "#eadcf7",
    Move.RESCUE: "#eadcf7",
    Move.INSURE: "#b9f0f2",
    Move.DECLINE: "#ffffff",
}
_ALWAYS_STATED = ("dealer_peeks", "double_on", "double_after_split", "late_surrender")


def chart_png(printed: PrintedChart) -> bytes:
    """It needs no display."""
    pygame.font.init()
    sheet = _Sheet(printed)
    room = sheet.header(Box(0, 0, *PAGE).inset(_MARGIN))
    if printed.indices:
        room = sheet.indices(room, printed.indices)
    sheet.chart(sheet.key(room))
    file = io.BytesIO()
    pygame.image.save(sheet.page, file, "chart.png")
    return file.getvalue()


class _Sheet:
    """Each part takes its place from a box, and returns the room that is left."""

    def __init__(self, printed: PrintedChart) -> None:
        self._printed = printed
        self.page = pygame.Surface(PAGE)
        self.page.fill("white")

    def header(self, room: Box) -> Box:
        table = self._printed.table
        title, room = room.cut_top(130, 6)
        self._text(tables.title(table), title, _HEADING.sized(110), LEFT)
        facts = _facts(table)
        lines = len(lettering.fit(facts, _TEXT.face, _TEXT.size, _TEXT.size, room.w, room.h).lines)
        line, room = room.cut_top(48 * lines, 24)
        self._text(facts, line, _TEXT.tinted(_GREY), LEFT)
        return room

    def key(self, room: Box) -> Box:
        if other := self._printed.other:
            line, room = room.cut_bottom(56, 10)
            text = f"A framed cell is played differently at {tables.title(other)}."
            none = f"No cell differs from the chart of {tables.title(other)}."
            self._text(text if self._printed.differences else none, line, _TEXT, LEFT)
        marks = marks_in(self._printed.lines)
        down = -(-len(marks) // 4)
        key, room = room.cut_bottom(68 * down, 40)
        for mark, place in zip(marks, key.grid(4, down, 8), strict=False):
            swatch, words = place.cut_left(90, 16)
            self._cell(mark.letters, mark.moves[0], swatch, 40)
            self._text(mark.meaning, words, _TEXT, LEFT)
        return room

    def indices(self, room: Box, indices: Indices) -> Box:
        listed, rules, system = indices.listed or (), self._printed.table.rules, indices.system
        # A long chart needs more of the page.
        shown = listed[: _MOST_INDICES // (1 + (len(self._printed.lines) > 50))]
        down = -(-len(shown) // 3)
        part, room = room.cut_bottom(190 + down * _INDEX_LINE, 50)
        title, part = part.cut_top(70)
        self._text(f"{system.name} indices", title, _HEADING, LEFT)
        tags = zip(("A", *range(2, 11)), system.tags, strict=True)
        counts = "   ".join(f"{card}: {tag:+g}".replace("-", "−") for card, tag in tags if tag)
        self._text(counts, title.cut_right(title.w * 0.62)[0], _BOLD.sized(38), RIGHT)
        line, part = part.cut_top(100, 20)
        about = "At this table the count never changes the move."
        if shown:
            share = sum(index.worth for index in shown) / sum(index.worth for index in listed)
            about = f"The best {len(shown)} of {len(listed)}, which give {share:.0%} of the gain. "
            about += f"{index_words.true_count(rules, system)}\n{index_words.ORDER}"
        self._text(about, line, _TEXT.tinted(_GREY), LEFT)
        places = [place for column in part.columns(3, 70) for place in column.rows(down)]
        for index, place in zip(shown, places, strict=False):
            pygame.draw.line(self.page, _RULE, place[:2], (place.right, place.y), 2)
            when, rest = place.cut_right(170, 10)
            move, hand = rest.cut_right(170, 6)
            situation = index_words.situation(index, rules).replace("against", "v")
            self._text(situation, hand, _BOLD.sized(36), LEFT)
            self._cell(moves.name(index.move), index.move, move.inset(0, 6), 32)
            self._text(index_words.when(index).replace("at ", ""), when, _TEXT.sized(34), RIGHT)
        return room

    def chart(self, room: Box) -> None:
        lines, wide = self._printed.lines, len(self._printed.columns) > 10
        across = 1 if wide else 2 if len(lines) <= 70 else 3
        tries = (chart_lines.in_columns(lines, most, stacked=True) for most in count(8))
        columns = next(columns for columns in tries if len(columns) <= across)
        pitch = int(min(_TALLEST_LINE, room.h / max(map(chart_lines.height, columns))))
        for column, place in zip(columns, room.columns(len(columns), _GAP), strict=True):
            for block in column:
                box, place = place.cut_top((HEADING + len(block)) * pitch)
                self._block(block, box)

    def _block(self, block: Block, box: Box) -> None:
        title, head, *rows = box.rows(HEADING + len(block))
        headings, counted = self._printed.columns, any(line.cards for line in block)
        width = int(box.w / (len(headings) + 1.6 + 1.4 * counted))
        side, size = box.w - width * len(headings), int(min(56, head.h * 0.68, width * 0.56))

        def cell_at(row: Box, column: int) -> Box:
            return Box(row.x + side + column * width, row.y, width, row.h)

        self._text(KINDS[block[0].kind], title.cut_bottom(min(70, title.h))[0], _HEADING, LEFT)
        if counted:
            self._text("Cards", Box(head.x + 1.4 * width, head.y, 1.6 * width, head.h), _TEXT)
        for column, heading in enumerate(headings):
            self._text(short(heading), cell_at(head, column), _BOLD.sized(size))
        for line, row in zip(block, rows, strict=True):
            label, cards = row._replace(w=side).cut_left(1.6 * width)
            self._text(line.label, label, _BOLD.sized(size), LEFT)
            self._text(line.cards, cards, _TEXT.sized(size * 0.85))
            for column, cell in enumerate(line.cells):
                self._cell(Mark.of(cell, line).letters, cell[0], cell_at(row, column), size)
            for column in line.lit:
                pygame.draw.rect(self.page, _INK, cell_at(row, column), max(3, size // 7))

    def _cell(self, text: str, move: Move, box: Box, size: float) -> None:
        pygame.draw.rect(self.page, _TINTS[move], box)
        pygame.draw.rect(self.page, _RULE, box, 1)
        self._text(text, box.inset(3, 0), _BOLD.sized(size))

    def _text(self, text: str, box: Box, style: Style, align: float = CENTRE) -> None:
        if not text:
            return
        style = style._replace(face=typefaces.face_for(text, style.face))
        typefaces.pieces(text, style.face)  # A table's name may need one of the machine's fonts.
        while typefaces.is_searching():
            lettering.find_fonts()
        fitted = lettering.fit(text, style.face, style.size, 12, box.w, box.h)
        picture = lettering.render(fitted, style, 1, align)
        w, h = picture.get_size()
        self.page.blit(picture, (box.x + (box.w - w) * align, box.centre[1] - h / 2))


def _facts(table: Table) -> str:
    """The usual rules, and those in which the table differs from `vegas`."""
    rules, usual = table.rules, TABLES["vegas"].every_value()
    said = {"decks", "dealer_hits_soft17", "dealer_stands_on", "blackjack_pays"}
    stated = [
        house_rules.setting(key, value).replace(" ", "\N{NO-BREAK SPACE}")
        for key, value in rules.every_value().items()
        if key in VALUED - said and (key in _ALWAYS_STATED or value != usual[key])
    ]
    decks = house_rules.setting("decks", rules.decks)
    pays = [] if rules.has_pot else [tables.payout(rules)]
    return "  ·  ".join([decks, tables.dealer_rule(rules), *pays, *stated])
