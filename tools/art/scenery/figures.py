"""Silhouettes for the rooms. Each stands on the origin and faces right; a man is 200 tall."""

import math

from tools.art.drawing import place, polar
from tools.art.scenery.pen import box, line, ring
from tools.art.scenery.sheet import poly, solid

_SUIT = (
    "M-5-168H7L9-162L22-156L17-114L19-88H15L11-6L23-2V0H2L1-76L-6-5L-3 0H-16L-15-88H-19"
    "L-16-114L-23-155L-7-162Z"
)
_FACE = "M-9-184C-6-193 10-193 12-183L16-175L12-173C12-166 7-164 3-165L-6-168C-10-172-11-178-9-184Z"
_HATS = {
    "fedora": "M-19-181L-10-186L-8-201Q2-197 10-202L13-188L23-186Q2-180-19-181Z",
    "topper": "M-17-186L-9-187L-11-213H13L11-187L19-187Q2-178-17-186Z",
    "stetson": "M-27-193Q-20-186-10-187L-7-205Q2-200 9-205L13-187Q23-186 29-194Q24-178 1-181"
    "Q-22-178-27-193Z",
    "none": "",
}
_GOWN = (
    "M-12-146L14-146C15-138 11-130 8-122C16-108 16-92 12-70C9-48 12-22 24 0H-36"
    "C-14-20-10-46-12-70C-16-92-14-108-7-122C-9-130-12-138-12-146Z"
)
_HER = (
    "M-2-166H4L5-157L15-153L14-142H-12L-13-153L-3-157Z"
    "M-11-176C-11-190 10-190 11-178L14-172L11-170C10-164 5-163 2-164L-12-165Z"
)
_FEATHER = "M-4-184C-16-192-14-210-30-212C-10-220 2-204-4-184Z"


def _glass(x: float, y: float, colour: str) -> str:
    return solid(
        poly(x - 8, y - 18, x + 8, y - 18, x + 1, y - 9, x + 1, y, x - 1, y, x - 1, y - 9), colour
    )


def _lit_from_behind(body: str, arms: str, width: float, ink: str, rim: str) -> str:
    def copy(colour: str) -> list[str]:
        return [*(solid(f"M{p}", colour) for p in body.split("M")[1:]), line(arms, colour, width)]

    return "\n".join([place(1.6, -1.2, *copy(rim)), *copy(ink)])


def gentleman(ink: str, rim: str, hat: str = "fedora", arms: str = "") -> str:
    """Unless given `arms`, he holds a glass."""
    reach = arms or "M17-152L28-122L46-136M-19-151L-27-122L-16-100"
    man = _lit_from_behind(_SUIT + _FACE + _HATS[hat], reach, 9, ink, rim)
    return man + solid("M0-162H9L7-132Z", rim) + ("" if arms else _glass(49, -136, rim))


def lady(ink: str, rim: str, gown: str, arms: str = "") -> str:
    reach = arms or "M-11-151L-28-127L-10-113M13-151L25-128L38-148"
    woman = _lit_from_behind(_GOWN + _HER, reach, 5, ink, rim)
    return woman + solid(_GOWN + _FEATHER, gown) + ("" if arms else _glass(40, -148, rim))


def dancers(ink: str, rim: str, gown: str) -> str:
    him = gentleman(ink, rim, "none", "M17-153L42-158L52-186M12-148L34-122L66-120")
    her = lady(ink, rim, gown, "M13-151L22-166L20-190M8-150L34-146L52-158")
    return him + place(42, 0, f'<g transform="scale(-1 1)">{her}</g>', turn=9)


def bassist(ink: str, rim: str, wood: str) -> str:
    belly = (
        "M0-138C14-136 24-126 25-110C26-100 17-98 17-88C17-78 34-76 34-52C34-28 18-18 0-18"
        "C-18-18-34-28-34-52C-34-76-17-78-17-88C-17-98-26-100-25-110C-24-126-14-136 0-138Z"
    )
    bass = (
        solid(belly, wood),
        line("M0-205V-84M0-58V0", ink, 5),
        line("M-12-84q-5 10 0 14t-2 14M12-84q5 10 0 14t2 14M-8-68H8", ink, 2),
        solid(ring(1, -210, 6), ink),
    )
    arms = line("M17-153L44-148L24-180M-17-152L-4-114L36-94", ink, 8)
    return gentleman(ink, rim, arms="M0-150V-149") + place(54, 0, *bass, turn=-9) + arms


def trumpeter(ink: str, rim: str, brass: str) -> str:
    horn = solid("M12-173L54-187Q64-192 66-204L75-178Q66-185 56-183L13-169Z", brass)
    arms = "M17-153L40-148L40-176M-14-152L14-140L32-174"
    valves = line("M28-174l3 6l20-7l-1-8", brass, 2)
    return place(0, 0, gentleman(ink, rim, arms=arms), horn, valves, turn=-6)


def palm(ink: str, lean: float = 30, height: float = 200) -> str:
    """A trunk and a crown of saw-toothed fronds."""
    trunk = f"M-6 0Q-2 {-height * 0.6:g} {lean - 3:g} {-height:g}h6Q8 {-height * 0.6:g} 7 0Z"
    return solid(trunk, ink) + place(lean, -height, fronds(ink, range(-120, 121, 34), 86))


def fronds(ink: str, angles: range, length: float) -> str:
    leaves = []
    for angle in angles:
        spine = []
        for step in range(11):
            x, y = polar(0, 0, length * step / 10, angle)
            spine.append(
                (x, y + abs(math.sin(math.radians(angle))) * length * 0.4 * (step / 10) ** 2)
            )
        side = 1 if angle > 0 else -1
        teeth = []
        for step in range(9, 0, -1):
            tooth = length * 0.24 * math.sin(math.pi * (step + 1) / 12)
            teeth += [
                polar(*spine[step], tooth, angle + side * 62),
                polar(*spine[step - 1], 3, angle + side * 90),
            ]
        points = spine + teeth
        leaves.append(poly(*(n for point in points[::side] for n in point)))
    return solid("".join(leaves), ink)


def potted_palm(ink: str, pot: str, trim: str) -> str:
    urn = solid("M-26-56H26L22-48C26-24 14-14 8-10L18 0H-18L-8-10C-14-14-26-24-22-48Z", pot)
    leaves = place(0, -54, fronds(ink, range(-62, 63, 24), 150))
    return leaves + urn + solid(box(-26, -57, 52, 5) + box(-21, -36, 42, 3), trim)


def cafe_table(ink: str, cloth: str, light: str) -> str:
    """With a small shaded lamp, whose middle is 104 up."""
    return (
        solid("M-44-70H44L50-26Q0-18-50-26Z", cloth)
        + solid("M-44-70Q0-80 44-70Q0-61-44-70Z", light, 0.6)
        + solid(box(-3, -24, 6, 24) + box(-20, -3, 40, 3) + box(-1.5, -98, 3, 28), ink)
        + solid(ring(0, -102, 30), light, 0.15)
        + solid("M-8-114H8L15-95H-15Z", light)
    )
