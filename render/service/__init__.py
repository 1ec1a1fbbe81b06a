"""The renderer over HTTP. FastAPI and uvicorn come with the `serve` extra."""
