"""The real server, on loopback."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from render.service.limits import Limits
from tests.render.service.serving import serving
from tests.running import mazescope

MAZE = b"S..#\n.#..\n...Z\n"
HEAVY = b"S" + b"\n".join([b"." * 1000] * 1000)[1:-1] + b"Z"
linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "private.txt").write_bytes(MAZE)
    (folder / "random-maze").write_bytes(MAZE)
    with serving("--timeout", "600", cwd=folder) as client:
        yield client


def command_makes(kind, *args):
    return mazescope(kind, args[0], "-", *args[1:]).stdout_bytes


def workers_of(client):
    tasks = Path(f"/proc/{client.server.pid}/task")
    children = [pid for task in tasks.iterdir() for pid in (task / "children").read_text().split()]
    return [
        int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]


def test_mixed_requests_each_get_the_right_answer_while_healthz_answers(client, tmp_path):
    (file := tmp_path / "maze.txt").write_bytes(MAZE)
    race = ["-s", "dfs", "-s", "astar", "--cell-size", "9", "--no-loop", "--steps", ":1"]
    pictures = [
        (
            "/render.gif?maze=05x05-04&strategy=dfs&strategy=astar&cell_size=9&no-loop&steps=:1",
            None,
            command_makes("gif", "05x05-04", *race),
        ),
        (
            "/render.png?maze=05x05-04&plain=true&step=4&explore=0&cell-size=5",
            None,
            command_makes("png", "05x05-04", "--plain", "--step", "4", "--cell-size", "5"),
        ),
        (
            "/render.svg?title=%3Cb%3E%26&goal=2,0&goal=0,2",
            MAZE,
            command_makes("svg", file, "--title", "<b>&", "--goal", "2,0", "--goal", "0,2"),
        ),
        ("/render.svg?theme=dark", MAZE, command_makes("svg", file, "--theme", "dark")),
    ]
    refusals = [
        ("/render.gif?maze=random-maze&strategy=magic", None, (400, "magic")),
        ("/render.png?maze=nowhere", None, (404, "nowhere")),
        ("/render.png", b"{(0, 0), (1, ", (422, "line 1")),
        ("/render.png", b"{(0, 0), (2000, 2000)}", (422, "1,100,000 cells")),
        ("/render.png?maze=05x05-04&cell-size=900", None, (422, "16,777,216 pixels")),
        ("/render.png?maze=05x05-04&step=99", None, (422, "no step 99")),
    ]

    def ask(case):
        address, body, expected = case
        answer = client.request("GET" if body is None else "POST", address, content=body)
        if isinstance(expected, bytes):
            assert (answer.status_code, answer.content) == (200, expected), address
        else:
            assert answer.status_code == expected[0], address
            assert expected[1] in answer.json()["detail"]

    with ThreadPoolExecutor(16) as threads:
        asked = [threads.submit(ask, case) for case in (pictures + refusals) * 5]
        for each in asked[::10]:
            assert client.get("/healthz").json() == {"status": "ok"}
            each.result()
        assert [each.result() for each in asked] == [None] * 50


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("maze=private.txt", 404, "no bundled maze"),
        ("maze=../served0/private.txt", 404, "no bundled maze"),
        ("maze=-", 404, "no bundled maze"),
        ("maze=swamp&solver=private.txt", 400, "unknown parameter 'solver'"),
        ("maze=romania&estimates=private.txt", 400, "unknown parameter 'estimates'"),
        ("maze=swamp&help", 400, "unknown parameter"),
        ("maze=swamp&plain=perhaps", 400, "plain"),
        ("maze=swamp&plain&plain=false", 400, "leave one out"),
        ("maze=swamp&maze=island", 400, "leave one out"),
        ("maze=swamp&theme=dark&theme=print", 400, "leave one out"),
        ("maze=swamp&start=99,99", 422, "outside"),
        ("maze=swamp" + "&strategy=bfs" * 11, 400, "at most 10"),
        ("", 400, "name a maze"),
    ],
)
def test_a_request_opens_no_path_and_runs_no_solver(client, query, status, cause):
    answer = client.get(f"/render.png?{query}")
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)


def test_a_body_is_held_to_the_limit_with_or_without_a_length(client):
    answer = client.post("/render.svg", content=bytes(Limits.body_bytes + 1))
    assert (answer.status_code, "8,000,000 bytes" in answer.text) == (413, True)
    assert client.post("/render.png", content=(bytes(10**6) for _ in range(9))).status_code == 413


def test_an_etag_saves_the_download(client):
    first = client.get("/render.svg?maze=island")
    known = {"If-None-Match": first.headers["ETag"]}
    again = client.get("/render.svg?maze=island", headers=known)
    assert first.headers["Content-Type"].startswith("image/svg+xml")
    assert client.head("/render.svg?maze=island").headers["ETag"] == first.headers["ETag"]
    assert (again.status_code, again.content) == (304, b"")
    assert client.get("/render.svg?maze=swamp", headers=known).status_code == 200


def test_the_description_lists_the_commands_options_and_the_mazes(client):
    described = client.get("/openapi.json").json()["paths"]["/render.gif"]["get"]["parameters"]
    names = {f"--{parameter['name']}" for parameter in described}
    assert names >= {"--maze", "--strategy", "--start", "--cell-size", "--fps", "--no-loop"}
    assert "--solver" not in names
    assert [maze["name"] for maze in client.get("/mazes").json()] == described[0]["schema"]["enum"]


@linux
def test_the_server_outlives_its_workers(client):
    before = client.get("/render.png?maze=05x05-01").content
    workers = workers_of(client)
    assert len(workers) == 2
    os.kill(workers[0], signal.SIGKILL)  # they take turns, so a request comes to this one
    assert [client.get("/render.png?maze=05x05-01").content for _ in range(3)] == [before] * 3


def sent(client, stack, whole=True, title=""):
    """A connection on which the server has accepted a request for minutes of work."""
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", client.base_url.port)))
    connection.settimeout(30)
    address = f"/render.png?title={title}&" + "&".join(["strategy=relax"] * 10)
    headers = f"Host: localhost\r\nExpect: 100-continue\r\nContent-Length: {len(HEAVY)}"
    connection.sendall(f"POST {address} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    assert b"100 Continue" in connection.recv(1000)
    connection.sendall(HEAVY if whole else HEAVY[:10])
    return connection


def test_a_full_server_says_503_and_slow_work_is_stopped():
    with (
        serving("--workers", "1", "--queue", "0", "--timeout", "1") as client,
        ExitStack() as stack,
    ):
        answers = [http.client.HTTPResponse(sent(client, stack, title=n)) for n in range(2)]
        for answer in answers:
            answer.begin()
        slow, refused = sorted(answers, key=lambda answer: answer.status)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
        assert (slow.status, b"limit of 1 s" in slow.read()) == (422, True)
        assert client.get("/render.png?maze=05x05-01&plain&cell-size=2").status_code == 200


def test_a_room_of_equal_requests_is_served_while_uploads_stall(client):
    page = client.get("/render.html?maze=swamp").content
    with ExitStack() as stack:
        for _ in range(40):
            sent(client, stack, whole=False)
        room = [http.client.HTTPConnection("127.0.0.1", client.base_url.port) for _ in range(100)]
        for pupil in room:
            stack.callback(pupil.close)
            pupil.request("GET", "/render.html?maze=swamp")
        room.pop(0).close()  # the first to ask leaves, which must not stop the drawing
        assert {pupil.getresponse().read() for pupil in room} == {page}
        assert client.post("/render.svg", content=MAZE).status_code == 200


def test_an_option_that_makes_no_difference_is_noted_in_a_header(client):
    notes = client.get("/render.svg?maze=island&strategy=bfs&weight=2").headers["Mazescope-Notes"]
    assert "--weight makes no difference to this search." in json.loads(notes)


def test_what_could_not_be_drawn_is_noted_there_too(client):
    answer = client.get("/render.svg?maze=island&show=order&cell-size=3")
    assert "which need --cell-size" in answer.headers["Mazescope-Notes"]


def test_nothing_is_drawn_for_clients_that_have_left(client):
    small = client.get("/render.png?maze=05x05-01").content
    with ExitStack() as stack:
        for title in range(10):
            sent(client, stack, title=title)
    assert client.get("/render.png?maze=05x05-01", timeout=30).content == small


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
def test_one_ctrl_c_refuses_the_queue_and_more_do_not_disturb_the_stop():
    with serving("--workers", "1", "--timeout", "600") as client, ExitStack() as stack:
        waiting = [sent(client, stack, whole) for whole in (True, True, True, False)]
        os.killpg(client.server.pid, signal.SIGINT)
        assert [each.recv(12) for each in waiting] == [b"HTTP/1.1 503"] * 4
        for _ in range(1000):
            if client.server.poll() is None:
                os.killpg(client.server.pid, signal.SIGINT)
                time.sleep(0.03)
        assert client.server.poll() == 130
        assert client.server.stderr.read().splitlines()[1:] == []


def test_a_page_equals_the_commands_and_may_run_only_its_own_script(client):
    answer = client.get("/render.html?maze=05x05-04&strategy=dfs&practice")
    assert answer.content == command_makes("html", "05x05-04", "-s", "dfs", "--practice")
    assert answer.headers["Content-Type"] == "text/html; charset=utf-8"
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert client.get("/render.html?maze=swamp&solver=private.txt").status_code == 400
    assert client.get("/render.html?maze=private.txt").status_code == 404


def test_a_port_in_use_is_a_plain_error(client):
    result = mazescope("serve", "--port", client.base_url.port)
    assert (result.exit_code, "choose another" in result.stderr) == (2, True)


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    result = mazescope("serve")
    assert (result.exit_code, '".[serve]"' in result.stderr) == (2, True)


def test_a_doubtful_maze_is_asked_about_and_a_legend_settles_it(client):
    odd = MAZE.translate(bytes.maketrans(b"S#Z", b"r~&"))  # a letter would be drawn on the goal
    asked = client.post("/render.png", content=odd)
    assert asked.is_client_error
    assert "wall=~ floor=. start=r goal=&" in asked.text
    told = client.post("/render.png", content=odd, params={"legend": "wall=~ start=r goal=&"})
    assert told.content == client.post("/render.png", content=MAZE).content


def test_a_posted_graph_is_read_with_its_options(client):
    params = {"start": "A", "goal": "<b>", "directed": "true"}
    response = client.post("/render.svg", params=params, content=b"A,B,1\nB,<b>,2\n")
    assert (response.status_code, "&lt;b&gt;" in response.text) == (200, True)
    refused = client.post("/render.svg", params=params, content=b"A,B,1\nB,<b>,-2\n")
    assert (refused.status_code, "costs -2" in refused.text) == (422, True)


def test_the_description_for_people_loads_nothing(client):
    page = client.get("/docs").text
    assert ("POST /render.gif" in page, "goal-test" in page, "<script" in page) == (
        True,
        True,
        False,
    )


def test_the_home_page_is_played_within_the_limits(client):
    assert "Arad" in client.post("/play?maze=romania&lang=de").json()["text"]
    assert client.post("/play?maze=romania" + "&strategy=bfs" * 11).status_code == 400
    assert client.get("/runtime/lock").status_code == 404


def test_a_puzzle_is_drawn_with_its_sizes_and_ends(client):
    assert "jugs:3,5" in client.get("/render.svg?maze=jugs:3,5&goal=4").text
    refused = client.get("/render.svg?maze=hanoi:99")
    assert (refused.status_code, "1 to 12 discs" in refused.text) == (422, True)


@pytest.mark.parametrize("limit", ["--timeout=nan", "--workers=0", "--queue=-1"])
def test_a_limit_out_of_range_is_refused(limit):
    refused = mazescope("serve", "--port=0", limit)
    assert (refused.exit_code, f"{limit.partition('=')[0]} must be" in refused.stderr) == (2, True)
