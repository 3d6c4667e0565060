"""The diagonal rules' names for people, and when each allows a diagonal step."""

import vgdcore as vgd

RULE_NAMES = {
    "always": vgd.Message("Any diagonal"),
    "no-squeeze": vgd.Message("No squeezing"),
    "no-cut": vgd.Message("No corner cutting"),
    "never": vgd.Message("Four directions"),
}
RULE_MEANINGS = {
    "always": vgd.Message("even between two walls"),
    "no-squeeze": vgd.Message("not between two walls"),
    "no-cut": vgd.Message("not past any wall"),
    "never": vgd.Message("never"),
}
