"""Programs that the judge starts in processes of their own, or links to a learner's."""
