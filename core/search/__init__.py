"""Ten strategies, one loop. Read `loop`, then `todo` and `rules`, then `strategies`."""
