from types import SimpleNamespace

import pytest

from render.service.limits import Limits, Refusal
from render.service.uploads import SMALL_BODY_BYTES, Uploads


@pytest.mark.anyio
async def test_large_bodies_share_the_room_and_a_small_one_always_fits():
    large = 2 * SMALL_BODY_BYTES
    uploads = Uploads(Limits(workers=1, queue=0, body_bytes=large))

    def upload(length):
        async def body():
            yield bytes(length)

        return uploads.holding(SimpleNamespace(headers={}), body())

    async with upload(large), upload(SMALL_BODY_BYTES):
        with pytest.raises(Refusal, match="busy"):
            await upload(large).__aenter__()
    async with upload(large) as content:
        assert len(content) == large
