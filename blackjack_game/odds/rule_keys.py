"""Every rule key, by whether the odds depend on it. A test fails for a key that is in neither."""

VALUED = {
    *("decks", "dealer_stands_on", "dealer_hits_soft17", "dealer_peeks", "blackjack_pays"),
    *("double_on", "double_after_split", "max_split_hands", "resplit_aces", "late_surrender"),
    *("insurance", "ties", "charlie", "dealer_charlie", "on_21", "showdown"),
    *("hole_card", "blackjack_takes", "early_surrender", "split_aces", "double_cards"),
    *("dealer_22", "tens", "rescue", "bonus_21", "free_doubles", "free_splits"),
    *("dealer_exposed", "tied_blackjack"),
}
IRRELEVANT = {"penetration", "min_bet", "max_bet", "side_bets"}
"""The odds are in bets, and from the cards that are unseen now. Side bets are priced apart."""
