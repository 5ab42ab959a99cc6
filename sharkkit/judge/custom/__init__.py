"""`shark check custom`: any problem, given by its cases, or by a reference and a generator."""

CUSTOM = "custom"  # stands where a spell's name would
USUAL_SEEDS = 100
