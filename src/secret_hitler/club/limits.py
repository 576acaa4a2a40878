"""How big a club may grow. docs/clubs.md lists these."""

MEMBERS = 500
MEMBERS_EVER = 2_000  # with those who have gone
AT_AN_EVENING = 200
ROUNDS = 50  # of one evening
TOURNAMENT_ROUNDS = 10
SEASONS = 200
GAMES = 50_000
AMENDMENTS = 20  # of one result
CLUBS_OF_A_PROFILE = 50
