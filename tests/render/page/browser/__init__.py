"""A package, so that its tests share one browser, which closes before other tests use asyncio."""
