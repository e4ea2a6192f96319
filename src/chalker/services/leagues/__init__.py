"""Running a team league: what its secretary and its captains do."""
