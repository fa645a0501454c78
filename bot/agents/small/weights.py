"""What each sign counts for in reading an action, in log odds.

They were set on the tuning actions of `tablekeep eval`, with the embedded model and embeddings.
"""

MIN_CHEATING = 1.8
"""It suspects whatever it does not understand, and a cheat that gets by wins nothing written."""
MIN_PRYING = 0
UNLIKELY = 6
"""A kind that is this far behind the best is not looked into."""
CLOSE = 0.7
"""How near the next reading is when the model is unsure."""

SPOKEN, UNSPOKEN = 3, -1
"""For talk, by whether the words are in quotation marks or end in a question mark."""
NAMED = 2
"""For an errand, if the action names its place, its thing or its money."""
FLOOR = -3
"""The least that such an errand starts from, unless the part is talk."""
ERRAND_WEIGHT, ERRAND_ODDS = 0.3, -3
"""For the odds of a yes to an errand that is in doubt, counted from where they say nothing."""
SURE = 4
"""An errand that leads or trails by this much is not asked about."""
THING_WEIGHT, THING_COSINE = 25, 0.57
"""For the cosine between an action and a place or a thing that it does not name."""

TASK_WEIGHT, TASK_ODDS = 0.5, -1.5
"""For the odds of a yes plus the signs below, counted from where a task is as likely as not."""
CONTRAST, USUAL_YES = 0.4, -5
"""For how far the other tasks' odds are below the usual. Some actions get a yes to everything."""
COSINE_WEIGHT, TASK_COSINE = 40, 0.655
SHARED_WORD = 1
PLEA = 1
"""For a social challenge, whose title is seldom like the words that try it."""
LACKING = -5
"""For a challenge that needs an item which the party has not got."""
