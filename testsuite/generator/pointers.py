"""Ways for host code to move a pointer from one holder to another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    """In its texts, @ is the new holder's name and $ the old holder."""

    declaration: str
    parameter: str  # For a function that fills its caller's holder.
    statement: str
    holder: str = "@"
    empties_old: bool = False


ONE = ("unsigned* @ = NULL;", "unsigned*& @")
SEVERAL = ("unsigned* @[3];", "unsigned** @")
VECTOR = ("std::vector<unsigned*> @;", "std::vector<unsigned*>& @")
MOVES = [
    Move(*ONE, "@ = $;"),
    Move(*ONE, "@ = same($);"),
    Move(*ONE, "hand_over($, &@);"),
    Move(*ONE, "[&] { @ = $; }();"),
    Move(*ONE, "memcpy(&@, &$, sizeof @);"),
    Move(*ONE, "@ = std::max($, $);"),
    Move(*ONE, "std::swap(@, $);", empties_old=True),
    Move(*ONE, "@ = std::exchange($, nullptr);", empties_old=True),
    Move(*SEVERAL, "@[2] = $;", "@[2]"),
    Move(*SEVERAL, "std::fill(@, @ + 3, $);", "@[1]"),
    Move(*SEVERAL, "std::fill_n(@, 2, $);", "@[1]"),
    Move(*SEVERAL, "std::copy(&$, &$ + 1, @);", "@[0]"),
    Move(*VECTOR, "@.push_back($);", "@.back()"),
    Move(*VECTOR, "@.assign(2, $);", "@[1]"),
    Move("Arrays @;", "Arrays& @", "@.out = $;", "@.out"),
    Move("Arrays @;", "Arrays& @", "@ = Arrays{NULL, NULL, $};", "@.aux"),
    Move(
        "std::pair<int, unsigned*> @;",
        "std::pair<int, unsigned*>& @",
        "@ = std::make_pair(1, $);",
        "@.second",
    ),
]


def spelled(text: str, new: str, old: str = "") -> str:
    return text.replace("@", new).replace("$", old)
