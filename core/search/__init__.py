"""The searches. Read `node`, `todo` and `algorithms`, then `definitions`, which pairs them."""
