"""The shop between floors: what it offers, and buying, selling and reordering."""

from dataclasses import replace
from enum import Enum, auto

from blackjack_game.arcade.climb.charm import Growth, Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import Job, Work
from blackjack_game.arcade.climb.editions import SLOTS, TRICK_SLOTS
from blackjack_game.arcade.climb.state import Climb, Trick, Ware, grown
from blackjack_game.engine.cards import RANKS, VALUES
from blackjack_game.engine.chance import Chance

CHARMS_OFFERED, WORKS_OFFERED = 3, 2
WORK_PRICES = {Job.REMOVE: 3, Job.COPY: 4, Job.CHANGE: 4}
TRICK_PRICE, RESTOCK_PRICE = 2, 2


class Refusal(Enum):
    SOLD = auto()
    COINS = auto()
    CHARM_SLOTS = auto()
    TRICK_SLOTS = auto()
    DECK = auto()


def stocked(run: Climb) -> Climb:
    """Each kind of ware has a lot of its own, so that holding one charm changes little else."""
    setup = run.setup
    labels = setup.seed, run.floor, run.restocks
    left_out = {*setup.locked, *(held.key for held in run.charms), *(w.charm for w in run.wares)}
    pool = Chance("climb-charms", *labels).shuffled(setup.numbers.charms)
    wares = [Ware(charm=key) for key in pool if key not in left_out][:CHARMS_OFFERED]
    if run.floor or not setup.gentle:
        chance = Chance("climb-work", *labels)
        works = [_suggested(run, job, chance) for job in chance.shuffled(list(Job))]
        wares += [Ware(work=work) for work in works if work][:WORKS_OFFERED]
    if run.floor > 1 or not setup.gentle:
        wares.append(Ware(trick=Chance("climb-trick", *labels).take(list(Trick))))
    return replace(run, wares=tuple(wares))


def _suggested(run: Climb, job: Job, chance: Chance) -> Work | None:
    """Toward the values that the charms like. The bots keep to this rank; a person chooses."""
    charms = [CHARMS[held.key] for held in run.charms]
    liked = {value for charm in charms for value in (*charm.each, *charm.likes)} or {1}
    ranks = chance.shuffled(RANKS)
    wanted = [rank for rank in ranks if VALUES[rank] in liked]
    others = [rank for rank in ranks if rank not in wanted]
    into = wanted[0] if job is Job.CHANGE else ""
    works = (Work(job, rank, into) for rank in (wanted + others if job is Job.COPY else others))
    return next((work for work in works if work.done_on(run.deck)), None)


def price(run: Climb, ware: Ware) -> int:
    if ware.work:
        listed = WORK_PRICES[ware.work.job]
    else:
        listed = CHARMS[ware.charm].price if ware.charm else TRICK_PRICE
    discount = sum(CHARMS[held.key].discount for held in run.charms)
    return max(1, listed + run.setup.level.markup - discount)


def restock_price(run: Climb) -> int:
    return RESTOCK_PRICE + run.restocks


def sale_price(held: Held) -> int:
    return CHARMS[held.key].price // 2


def refusal(run: Climb, ware: Ware) -> Refusal | None:
    if ware.sold:
        return Refusal.SOLD
    if ware.charm and len(run.charms) == SLOTS:
        return Refusal.CHARM_SLOTS
    if ware.trick and len(run.tricks) == TRICK_SLOTS:
        return Refusal.TRICK_SLOTS
    if ware.work and not ware.work.done_on(run.deck):
        return Refusal.DECK
    return Refusal.COINS if price(run, ware) > run.coins else None


def with_ware(run: Climb, ware: Ware) -> Climb:
    """Paid for, even if the run could not afford it: the shop values an offer this way."""
    run = replace(run, coins=max(0, run.coins - price(run, ware)))
    if ware.charm:
        # A charm that copies the next is no use in the last slot.
        place = max(0, len(run.charms) - CHARMS[ware.charm].copies_next)
        return replace(run, charms=(*run.charms[:place], Held(ware.charm), *run.charms[place:]))
    if ware.trick:
        return replace(run, tricks=(*run.tricks, ware.trick))
    deck = (ware.work and ware.work.done_on(run.deck)) or run.deck
    removed = max(0, len(run.deck) - len(deck))
    return replace(run, deck=deck, charms=grown(run.charms, Growth.REMOVED_CARD, removed))


def bought(run: Climb, place: int, rank: str | None = None) -> Climb:
    """`rank` takes the place of the one that deck work suggests."""
    ware = run.wares[place]
    if ware.work and rank:
        ware = ware._replace(work=ware.work._replace(rank=rank))
    assert not refusal(run, ware)
    wares = (*run.wares[:place], ware._replace(sold=True), *run.wares[place + 1 :])
    return replace(with_ware(run, ware), wares=wares)


def sold(run: Climb, slot: int) -> Climb:
    charms = run.charms[:slot] + run.charms[slot + 1 :]
    return replace(run, charms=charms, coins=run.coins + sale_price(run.charms[slot]))


def moved(run: Climb, slot: int, to: int) -> Climb:
    charms = list(run.charms)
    charms.insert(to, charms.pop(slot))
    return replace(run, charms=tuple(charms))


def restocked(run: Climb) -> Climb:
    assert restock_price(run) <= run.coins
    return stocked(replace(run, coins=run.coins - restock_price(run), restocks=run.restocks + 1))
