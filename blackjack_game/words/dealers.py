"""The dealers' names, and what each of them says. No two share a line, in any language.

A line never dresses up a loss as a win, and never urges a bet.
"""

from enum import Enum, auto

from blackjack_game.i18n import N_, _


class Occasion(Enum):
    GREETING = auto()
    BLACKJACK = auto()
    PLAYER_BUST = auto()
    DEALER_BUST = auto()
    DEALER_WIN = auto()
    PLAYER_WIN = auto()
    PUSH = auto()
    BIG_WIN = auto()
    STREAK = auto()
    FAREWELL = auto()
    NEW_LEADER = auto()
    """Of a match. The line has a place for the name."""
    # The rest are the Arcade Run's.
    CHALLENGE = auto()
    """A floor begins. The line may hint at the dealer's twist."""
    MISTAKE = auto()
    TARGET_MET = auto()
    BEATEN = auto()
    UNBEATEN = auto()


def name(who: str) -> str:
    return _("The Baron") if who == "baron" else who.title()


def line(who: str, occasion: Occasion, turn: int = 0) -> str:
    """Where there are several, they take turns."""
    lines = LINES[who][occasion]
    return _(lines[turn % len(lines)])


LINES = {
    "vera": {
        Occasion.GREETING: [N_("Evening, sweetheart. Pull up a chair.")],
        Occasion.BLACKJACK: [
            N_("Well, look at you!"),
            N_("Two cards, and not a hair out of place."),
        ],
        Occasion.PLAYER_BUST: [N_("One too many, sweetheart."), N_("Ouch. That went over.")],
        Occasion.DEALER_BUST: [N_("Oh, butterfingers!"), N_("Don't tell the manager.")],
        Occasion.DEALER_WIN: [
            N_("This one's mine, I'm afraid."),
            N_("Sorry, sweetheart. House takes it."),
        ],
        Occasion.PLAYER_WIN: [N_("All yours, sweetheart."), N_("That suits you.")],
        Occasion.PUSH: [N_("Even. No harm done.")],
        Occasion.BIG_WIN: [N_("I'll need both hands for this!")],
        Occasion.STREAK: [N_("Again? People are staring!")],
        Occasion.NEW_LEADER: [N_("The crown suits you, {name}.")],
        Occasion.FAREWELL: [N_("Get home safe, sweetheart.")],
        Occasion.CHALLENGE: [N_("First time up? Mind the aces.")],
        Occasion.MISTAKE: [N_("Oh, sweetheart. No.")],
        Occasion.TARGET_MET: [N_("That's the target. I knew you would.")],
        Occasion.BEATEN: [N_("The lift is on your left.")],
        Occasion.UNBEATEN: [N_("Don't take it to heart.")],
    },
    "otto": {
        Occasion.GREETING: [N_("Forty years at this table. Sit, sit.")],
        Occasion.BLACKJACK: [N_("By my whiskers!"), N_("A natural, as we used to say!")],
        Occasion.PLAYER_BUST: [N_("Overboard, I fear."), N_("Too much cargo, youngster.")],
        Occasion.DEALER_BUST: [N_("Confound it!"), N_("Where are my spectacles?")],
        Occasion.DEALER_WIN: [N_("The old man takes it."), N_("That one goes in my ledger.")],
        Occasion.PLAYER_WIN: [N_("Paid in full."), N_("Capital, capital!")],
        Occasion.PUSH: [N_("The books balance.")],
        Occasion.BIG_WIN: [N_("Goodness! Let me count that twice.")],
        Occasion.STREAK: [N_("Not since the winter of '09!")],
        Occasion.NEW_LEADER: [N_("{name} takes the helm!")],
        Occasion.FAREWELL: [N_("Mind the step on your way out.")],
        Occasion.CHALLENGE: [N_("In my day, we counted to five.")],
        Occasion.MISTAKE: [N_("Tut, tut, tut.")],
        Occasion.TARGET_MET: [N_("The target, by Jove!")],
        Occasion.BEATEN: [N_("Splendid! Up you go.")],
        Occasion.UNBEATEN: [N_("Patience, youngster.")],
    },
    "mei": {
        Occasion.GREETING: [N_("Sit. Try to keep up.")],
        Occasion.BLACKJACK: [N_("Faster than me? Rude."), N_("I never saw it coming.")],
        Occasion.PLAYER_BUST: [N_("Past the line."), N_("No brakes.")],
        Occasion.DEALER_BUST: [N_("You saw nothing."), N_("Too fast. Even for me.")],
        Occasion.DEALER_WIN: [N_("Point to me."), N_("Clean cut.")],
        Occasion.PLAYER_WIN: [N_("Touché."), N_("Your point.")],
        Occasion.PUSH: [N_("Neck and neck.")],
        Occasion.BIG_WIN: [N_("That one stung.")],
        Occasion.STREAK: [N_("At last, a rival.")],
        Occasion.NEW_LEADER: [N_("{name} leads. For now.")],
        Occasion.FAREWELL: [N_("Good match. Go.")],
        Occasion.CHALLENGE: [N_("Quick hands. Quicker mind?")],
        Occasion.MISTAKE: [N_("Too hasty.")],
        Occasion.TARGET_MET: [N_("Target. Already?")],
        Occasion.BEATEN: [N_("Sharp. I like it.")],
        Occasion.UNBEATEN: [N_("Blink, and it's gone.")],
    },
    "hazel": {
        Occasion.GREETING: [N_("Come in, dear. The kettle's on.")],
        Occasion.BLACKJACK: [N_("Oh, isn't that pretty!"), N_("That's going on the mantelpiece.")],
        Occasion.PLAYER_BUST: [
            N_("Oh dear, it's boiled over."),
            N_("That's more than fits, dear."),
        ],
        Occasion.DEALER_BUST: [N_("I've dropped a stitch!"), N_("Oh, crumbs!")],
        Occasion.DEALER_WIN: [
            N_("Granny's turn, I'm sorry to say."),
            N_("There, there. I'll tidy these away."),
        ],
        Occasion.PLAYER_WIN: [
            N_("Put that somewhere safe, dear."),
            N_("There's a little something for you."),
        ],
        Occasion.PUSH: [N_("A matching pair, like mittens.")],
        Occasion.BIG_WIN: [N_("Wait till my knitting circle hears!")],
        Occasion.STREAK: [N_("My, how you've grown!")],
        Occasion.NEW_LEADER: [N_("Top of the class, {name}!")],
        Occasion.FAREWELL: [N_("Wrap up warm, dear.")],
        Occasion.CHALLENGE: [N_("Sixteen is plenty, dear.")],
        Occasion.MISTAKE: [N_("Who taught you that, dear?")],
        Occasion.TARGET_MET: [N_("Target reached. I'm so proud!")],
        Occasion.BEATEN: [N_("What a clever one you are!")],
        Occasion.UNBEATEN: [N_("Have a biscuit, dear.")],
    },
    "lola": {
        Occasion.GREETING: [N_("Darling! The show can begin.")],
        Occasion.BLACKJACK: [N_("A star is born!"), N_("What an entrance!")],
        Occasion.PLAYER_BUST: [N_("A tragedy in one act."), N_("Over the top, even for me.")],
        Occasion.DEALER_BUST: [N_("I am undone!"), N_("My smelling salts, quickly!")],
        Occasion.DEALER_WIN: [N_("Forgive me. I stole the scene."), N_("A cruel twist, darling.")],
        Occasion.PLAYER_WIN: [N_("Take a bow!"), N_("Roses for you, darling.")],
        Occasion.PUSH: [N_("We share the billing.")],
        Occasion.BIG_WIN: [N_("You've brought the house down!")],
        Occasion.STREAK: [N_("Your name in lights!")],
        Occasion.NEW_LEADER: [N_("Make way for {name}, our star!")],
        Occasion.FAREWELL: [N_("Kisses, darling. Exit left.")],
        Occasion.CHALLENGE: [N_("Do surprise me. I adore surprises.")],
        Occasion.MISTAKE: [N_("Darling, what a scandal!")],
        Occasion.TARGET_MET: [N_("The target! What a finale!")],
        Occasion.BEATEN: [N_("Bravo! Encore!")],
        Occasion.UNBEATEN: [N_("And the curtain falls.")],
    },
    "duke": {
        Occasion.GREETING: [N_("Easy now. The band's just warming up.")],
        Occasion.BLACKJACK: [N_("Now that's a high note."), N_("Two notes, perfect chord.")],
        Occasion.PLAYER_BUST: [N_("One bar too long."), N_("Blew right past it, friend.")],
        Occasion.DEALER_BUST: [N_("Well, I broke a string."), N_("Lost the beat there.")],
        Occasion.DEALER_WIN: [N_("My solo."), N_("The house calls this tune.")],
        Occasion.PLAYER_WIN: [N_("I can dig that."), N_("Right on the beat.")],
        Occasion.PUSH: [N_("Same note, you and me.")],
        Occasion.BIG_WIN: [N_("That's the whole brass section!")],
        Occasion.STREAK: [N_("You found the groove, friend.")],
        Occasion.NEW_LEADER: [N_("{name} takes the solo.")],
        Occasion.FAREWELL: [N_("Stay cool, friend.")],
        Occasion.CHALLENGE: [N_("A tie? That's mine, friend.")],
        Occasion.MISTAKE: [N_("That one was off key.")],
        Occasion.TARGET_MET: [N_("Target's in the bag. Now we jam.")],
        Occasion.BEATEN: [N_("Smooth. Real smooth.")],
        Occasion.UNBEATEN: [N_("That's the blues, friend.")],
    },
    "nico": {
        Occasion.GREETING: [N_("Psst. Best table in town, honest.")],
        Occasion.BLACKJACK: [N_("Hey! Show me your sleeves!"), N_("Who shuffled this? Oh. Me.")],
        Occasion.PLAYER_BUST: [
            N_("Didn't even have to work for it."),
            N_("You break it, you pay for it."),
        ],
        Occasion.DEALER_BUST: [N_("This deck's defective!"), N_("The boss is gonna kill me.")],
        Occasion.DEALER_WIN: [N_("Pleasure doing business."), N_("Call it a handling fee.")],
        Occasion.PLAYER_WIN: [N_("There goes my lunch."), N_("Fine, fine. Take it.")],
        Occasion.PUSH: [N_("All that work for nothing.")],
        Occasion.BIG_WIN: [N_("That's my rent!")],
        Occasion.STREAK: [N_("Okay, what's your angle?")],
        Occasion.NEW_LEADER: [N_("New boss in town: {name}.")],
        Occasion.FAREWELL: [N_("You never met me, okay?")],
        Occasion.CHALLENGE: [N_("Never mind the small print.")],
        Occasion.MISTAKE: [N_("Ha! I'll take that.")],
        Occasion.TARGET_MET: [N_("The target? I demand a recount!")],
        Occasion.BEATEN: [N_("Hey, who let you read the rules?")],
        Occasion.UNBEATEN: [N_("No refunds!")],
    },
    "cog": {
        Occasion.GREETING: [N_("Guest detected. Smile engaged.")],
        Occasion.BLACKJACK: [N_("Alert: perfect input."), N_("Improbable. Yet valid.")],
        Occasion.PLAYER_BUST: [N_("Your total overflowed."), N_("Limit exceeded.")],
        Occasion.DEALER_BUST: [N_("A gear has slipped!"), N_("Pressure too high. Venting.")],
        Occasion.DEALER_WIN: [N_("Chips reclaimed."), N_("Machine: one more. Guest: none.")],
        Occasion.PLAYER_WIN: [N_("Dispensing winnings."), N_("Your win is on file.")],
        Occasion.PUSH: [N_("Difference: zero.")],
        Occasion.BIG_WIN: [N_("Payout exceeds my dial!")],
        Occasion.STREAK: [N_("Pattern found. Cause: chance.")],
        Occasion.NEW_LEADER: [N_("Ranking updated. First: {name}.")],
        Occasion.FAREWELL: [N_("Session closed. Winding down.")],
        Occasion.CHALLENGE: [N_("Deck loaded. Begin.")],
        Occasion.MISTAKE: [N_("Error detected.")],
        Occasion.TARGET_MET: [N_("Target value reached. Recalibrating.")],
        Occasion.BEATEN: [N_("Does not compute.")],
        Occasion.UNBEATEN: [N_("Outcome as predicted.")],
    },
    "baron": {
        Occasion.GREETING: [N_("Welcome to my humble tower.")],
        Occasion.BLACKJACK: [N_("In my own house?"), N_("Who let that ace in?")],
        Occasion.PLAYER_BUST: [N_("Such a long way down."), N_("You spare me the trouble.")],
        Occasion.DEALER_BUST: [N_("Treachery!"), N_("Have that card dismissed.")],
        Occasion.DEALER_WIN: [N_("As is my birthright."), N_("Another brick for my tower.")],
        Occasion.PLAYER_WIN: [N_("A trifle. Keep it."), N_("I shall remember this.")],
        Occasion.PUSH: [N_("My equal? How tiresome.")],
        Occasion.BIG_WIN: [N_("That was the east wing!")],
        Occasion.STREAK: [N_("This has ceased to amuse me.")],
        Occasion.NEW_LEADER: [N_("A crown, {name}? How quaint.")],
        Occasion.FAREWELL: [N_("You have my leave to go.")],
        Occasion.CHALLENGE: [N_("So few make it this far.")],
        Occasion.MISTAKE: [N_("How deliciously careless.")],
        Occasion.TARGET_MET: [N_("My target! You would not dare!")],
        Occasion.BEATEN: [N_("Impossible! My tower!")],
        Occasion.UNBEATEN: [N_("Do come again.")],
    },
}
