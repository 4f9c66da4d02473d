"""The facts before a bet, the spread, and the heat map, through the real frame loop."""

from blackjack_game.coach.screens.before_the_bet import BeforeTheBet
from blackjack_game.engine import TABLES
from blackjack_game.odds import hand_odds, next_round
from tools.gallery.tours.coach_counting import LOW_CARDS, TABLE


def before_the_bet(game):
    return next(each for each in game.stage.plugins if isinstance(each, BeforeTheBet)).facts


def test_the_edge_and_the_bet_follow_the_shoe_and_nothing_is_bet_for_the_player(game):
    game.sit(LOW_CARDS + "KS 6D QH 9C KD", TABLE, bankroll=4500)
    assert not before_the_bet(game)
    game.app.change_settings(coach_bets=True)
    game.frame()
    assert before_the_bet(game).bet == "$5"
    game.keys("return h h h s return")
    facts = before_the_bet(game)
    assert facts.edge == f"{next_round.edge(TABLE.rules, game.stage.view.unseen):+.2%}"
    assert facts.bet == "$50"  # The spread's $60 is more than the bankroll.
    assert facts.risk.startswith("This is play money. With a real $50 and no mistakes")
    game.keys("return")
    assert (game.stage.view.hand.bet, before_the_bet(game)) == (500, None)


def test_a_spread_is_kept_and_cannot_be_all_zeros(launch_game):
    game = launch_game()
    game.app.change_settings(bet_spread="1")
    game.sit("", "five-card")
    game.clicks("menu coach spread")
    game.keys("left")
    assert game.status == "A spread needs a bet at some count."
    game.keys("down right up left")
    assert launch_game().app.settings.bet_spread == "0,2"


def test_the_heat_map_opens_at_the_costliest_cell_whose_hands_replay_and_drill(game):
    game.sit("KS 6D QH 9C KD  KS 7D 2H KC", "five-card")
    game.keys("return h return return s l")
    game.clicks("receipt trouble")
    assert len(game.top.groups) == 2
    ev = hand_odds(TABLES["five-card"], "KQ", 6).ev
    cost = 5 * (ev["stand"] - ev["hit"])
    assert game.status.endswith(f"20 against 6. 1 mistake cost ${cost:.2f}. The chart says Stand.")
    game.keys("return")
    assert "You chose Hit; Stand was best." in game.widget("mistake-1").label
    game.clicks("mistake-1 done drill")
    assert [key.total for key, _dealer in game.top.go.setup.cells] == [20]
