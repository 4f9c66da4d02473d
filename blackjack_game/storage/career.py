"""A player's running totals. They stay correct when old rounds are pruned."""

from typing import NamedTuple

from blackjack_game.engine.view import SeatView, Status

CHART_POINTS = 160


class Career(NamedTuple):
    """Money is in cents. Rounds played for fun count in the tallies, and move no money."""

    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    streak: int = 0
    best_streak: int = 0
    """Wins in a row. A push neither adds to a streak nor ends it."""
    peak: int = 0
    net: int = 0
    start_overs: int = 0
    staked_rounds: int = 0
    chart: tuple[int, ...] = ()
    """The bankroll after 0, `stride`, 2 × `stride`... staked rounds."""
    stride: int = 1

    @classmethod
    def opening(cls, bankroll: int) -> "Career":
        return cls(peak=bankroll, chart=(bankroll,))

    @property
    def rounds(self) -> int:
        return self.wins + self.pushes + self.losses

    def after(self, *seats: SeatView) -> "Career":
        """One round, however many seats the player had in it."""
        net = sum(seat.net for seat in seats)
        streak = 0 if net < 0 else self.streak + (net > 0)
        return self._replace(
            wins=self.wins + (net > 0),
            pushes=self.pushes + (net == 0),
            losses=self.losses + (net < 0),
            blackjacks=self.blackjacks + sum(s.hands[0].status is Status.NATURAL for s in seats),
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )

    def paid(self, net: int, bankroll: int) -> "Career":
        staked, chart, stride = self.staked_rounds + 1, self.chart, self.stride
        if staked % stride == 0:
            chart = (*chart, bankroll)
        if len(chart) > CHART_POINTS:
            chart, stride = chart[::2], stride * 2
        return self._replace(
            peak=max(self.peak, bankroll),
            net=self.net + net,
            staked_rounds=staked,
            chart=chart,
            stride=stride,
        )


class Account(NamedTuple):
    """A saved player."""

    id: int
    name: str
    bankroll: int
    seen: int
    """Greater for whoever played later. It is a count, as a kiosk's clock may be wrong."""
    career: Career

    def chart(self) -> list[tuple[int, int]]:
        """(staked rounds, bankroll) from the first bankroll to the present one."""
        career = self.career
        points = [(place * career.stride, cents) for place, cents in enumerate(career.chart)]
        now = (career.staked_rounds, self.bankroll)
        return points if points[-1] == now else [*points, now]
