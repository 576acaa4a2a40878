"""The expert's numbers, set by reasoning and self-play.

A *chance* is the Liberals' chance of winning, and a *worth* is a change in its log-odds.
"""

from ...engine.terms import Power

# The bare board: what an ordinary government does.
LIBERAL_SHARE = 0.72  # of the hands with a choice in them, those that end in a Liberal policy
HITLER_ELECTED = 0.08  # per government in the zone
HITLER_SHOT = 0.2  # per execution

# In a Liberal's hands. A Fascist's are worth as much to the other side.
POWER_WORTH: dict[Power | None, float] = {
    None: 0.0,
    "peek": 0.1,
    "investigation": 0.25,
    "special_election": 0.5,
    "execution": 0.7,
}
VOTE_WORTH = 0.8  # each living Liberal more, or Fascist fewer
MAJORITY_WORTH = 0.5  # on top of that, for Liberals who can carry an election alone

# Influence is a seat's share of the table's trust.
DISTRUST = 4.0  # how fast influence falls with suspicion
INFLUENCE_WORTH = 4.8  # of all of it, to the Fascist team
HITLER_INFLUENCE_WORTH = 3.5  # more, where it is Hitler's
EXPOSURE_WORTH = 2.5  # of the table knowing Hitler while an execution is still to come

# Elections.
WARINESS = 0.3  # how often a Fascist in office is feared to play as if the game hung on it
AMBITION = 0.02  # the chance that a nominee gives up rather than refuse the office
GOODWILL = 0.002  # the chance that a voter gives up to keep the game moving
CURIOSITY = (0.014, 0.0, 0.0)  # by stage: more, for each member of the government not yet tested
AVERSION = 0.08  # the chance that a Liberal gives up to keep a proven Fascist out of office
DREAD = 0.015  # more, to head off chaos, which tests nobody
DOUBT = 0.015  # how far a voter's judgement may be from the forecast
CAPRICE = 0.15  # the share of ballots that the forecast treats as coin tosses
BLOC = 0.3  # how often a Fascist is forecast to vote for the team rather than for cover
PICK_DOUBT = 0.012
EAGERNESS = 0.005  # asking to be picked settles a close call
COVER = 0.25  # what looking Liberal is worth to a Fascist, against the team's gain
HITLER_COVER = 0.6
BALLOT_COVER = (4.0, 2.0, 1.0)  # by stage: times as much, for a ballot

QUARREL = 0.035  # what a needless conflict costs: it keeps both sides out of government
HITLER_QUARREL = 0.08

WHIM = 0.002  # noise in every choice, so that close calls go either way
# A Fascist who always made the best play could be read like a book. So tiles and stories are
# chosen with more noise, and with a lean towards earning trust while it is cheap.
BLUFF = 0.02
PATIENCE = (0.05, 0.02, -0.04, -0.12, 0.0)  # by the Liberal policies already enacted
